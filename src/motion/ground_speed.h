#pragma once

#include <optional>
#include <span>

#include "motion/body.h"

namespace gambol {

// Pixels a frame that a figure walking on the spot would travel, read from how
// its planted feet slide back. None if they do not agree, as from the front.
[[nodiscard]] std::optional<cv::Point2d> MeasureTravel(
    std::span<const Premultiplied> loop, std::span<const Body> bodies);

}  // namespace gambol
