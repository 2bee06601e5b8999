#pragma once

#include <optional>
#include <vector>

#include "motion/leg_flow.h"

namespace gambol {

// Paint of a sole that slides back with the ground for a while.
struct Planted {
  int drawing = 0;
  cv::Point2f at;
};

// What the feet of a figure walking on the spot tell of the ground.
struct GroundSlide {
  cv::Point2d slide;  // From one drawing to the next.
  std::vector<Planted> planted;
};

// None if the soles do not agree on a slide, as from the front.
[[nodiscard]] std::optional<GroundSlide> FindGround(const LegFlow& legs);

}  // namespace gambol
