#pragma once

#include <optional>
#include <span>
#include <vector>

#include "motion/body.h"

namespace gambol {

// What the planted feet of a figure walking on the spot tell, as they slide
// back with the ground.
struct Tread {
  cv::Point2d travel;         // Pixels a frame that the figure would go.
  std::vector<int> landings;  // The frames on which a foot joins the ground.
};

// None if the feet do not agree on a slide, as from the front.
[[nodiscard]] std::optional<Tread> MeasureTread(
    std::span<const Premultiplied> loop, std::span<const Body> bodies);

}  // namespace gambol
