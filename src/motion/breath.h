#pragma once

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

}  // namespace gambol
