#pragma once

#include <functional>

#include "motion/breath_settings.h"

namespace gambol {

struct Breathed {
  std::vector<Picture> frames;
  double lift = 0;  // Of the chest, in pixels.
  Json record;
};

// The clear pixels that the reference needs beside and above its paint for a
// full breath.
[[nodiscard]] cv::Size RoomToBreathe(const Picture& reference,
                                     const BreathSettings& settings);

// Lays a breath on the scene's frames; at phase 0 a frame keeps its bytes.
// Throws Error if the paint would be strained too far.
[[nodiscard]] Breathed Breathe(const SwayScene& scene,
                               const BreathSettings& settings);

// The same, but hands each frame to take(index, frame), from several threads,
// and keeps none.
[[nodiscard]] Breathed Breathe(
    const SwayScene& scene, const BreathSettings& settings,
    const std::function<void(int, const Picture&)>& take);

}  // namespace gambol
