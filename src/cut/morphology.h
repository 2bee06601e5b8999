#pragma once

#include "image/picture.h"

namespace gambol {

// Each pixel's distance to the nearest one in the mask.
[[nodiscard]] cv::Mat1f DistanceTo(const Mask& mask);

// By a disc, in a time that does not grow with the radius.
[[nodiscard]] Mask GrownRound(const Mask& mask, float radius);
[[nodiscard]] Mask ShrunkRound(const Mask& mask, float radius);

}  // namespace gambol
