#pragma once

#include "motion/breath_settings.h"

namespace gambol {

// What breathes, in a reference frame's pixels.
struct Torso {
  cv::Rect body;
  double rigid_row = 0;  // Above it, the head never bends.
  double axis = 0;
  double half_width = 0;

  [[nodiscard]] double sole() const { return body.br().y - 1; }
  [[nodiscard]] double length() const { return sole() - rigid_row; }

  // Rises from 0 at the neck, and falls to 0 again at the soles.
  [[nodiscard]] float FreedomAt(double row) const;
};

// Measures what the settings leave out. Throws Error if the frame is blank, or
// what they give is off the figure.
[[nodiscard]] Torso MeasureTorso(const Picture& reference,
                                 const BreathSettings& settings);

// A smooth breath moves nothing outside this box.
[[nodiscard]] cv::Rect ChestBox(const Torso& torso,
                                const BreathSettings& settings, cv::Size frame);

// Moves within a box of the reference frame, for each part of a smooth breath.
struct ChestFields {
  cv::Mat2f rise;       // At a depth of 1.
  cv::Mat2f swell;      // At a depth across of 1.
  cv::Mat2f shoulders;  // At a depth of 1.
  cv::Mat2f arms;       // At a full breath.
};

[[nodiscard]] ChestFields ShapeChest(const Torso& torso,
                                     const BreathSettings& settings,
                                     cv::Rect box);

}  // namespace gambol
