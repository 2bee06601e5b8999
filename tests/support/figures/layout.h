#pragma once

#include "support/figures/sketch.h"
#include "support/figures/style.h"

namespace gambol::figures {

// Adds what lies round the figure, warps it as a hand would, and fits it to
// the picture, whose size it returns.
cv::Size LayOut(Sketch& sketch, const PaintStyle& style);

}  // namespace gambol::figures
