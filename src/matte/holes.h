#pragma once

#include "matte/comparison.h"

namespace gambol {

// Of the regions that the figure encloses and that look like backdrop, fills
// those that belong to it (an eye, a white shirt, the inside of an outline) and
// leaves the gaps (between an arm and the waist) open.
void FillOwnHoles(const Comparison& seen, Mask& figure);

}  // namespace gambol
