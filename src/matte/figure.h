#pragma once

#include "matte/comparison.h"

namespace gambol {

struct Figure {
  Mask mask;  // Generous: it takes in the whole of a soft edge.
  int specks = 0;
};

// What differs from the backdrop, less noise, floor shadow, specks and logos.
// A shadow is added to the plate. `stage` is in the comparison's pixels.
[[nodiscard]] Figure FindFigure(Comparison& seen, cv::Rect stage,
                                bool is_still);

}  // namespace gambol
