#pragma once

#include <vector>

#include "image/picture.h"

namespace gambol {

// A box round the underside of each foot that is near the ground, the lowest
// first. `height` is the figure's, in pixels.
[[nodiscard]] std::vector<cv::Rect> FindSoles(const Premultiplied& frame,
                                              double height);

}  // namespace gambol
