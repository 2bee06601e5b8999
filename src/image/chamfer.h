#pragma once

#include "image/picture.h"

namespace gambol {

// Each pixel's distance to the nearest one of 255, by Borgefors's 5 by 5
// chamfer: within 2 % of the straight line. The figures are those of OpenCV's
// distanceTransform, which takes twice as long.
[[nodiscard]] cv::Mat1f ChamferDistance(const Mask& mask);

}  // namespace gambol
