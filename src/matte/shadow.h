#pragma once

#include "matte/comparison.h"

namespace gambol {

// Moves a shadow on the floor out of the figure and into the plate, so that the
// feet are keyed against it.
void RemoveFloorShadow(Comparison& seen, Mask& figure);

}  // namespace gambol
