#pragma once

#include "rig/perception.h"

namespace gambol {

// Seen square on, a figure with thin arms or flippers looks to the network like
// an insect. If it stands upright, this corrects the view and takes the feet
// off its upper limbs.
void HeedStance(const Shape& shape, Perception& perception);

}  // namespace gambol
