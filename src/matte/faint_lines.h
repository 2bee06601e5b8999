#pragma once

#include "image/picture.h"

namespace gambol {

// The strokes that carry on from `ink` but are no darker than the paper's
// grain, and so show only along their length. `darkness` is against the paper,
// out of 255. Finds none on a page that has such lines all over it.
[[nodiscard]] Mask FindFaintLines(const cv::Mat1b& darkness, const Mask& ink);

}  // namespace gambol
