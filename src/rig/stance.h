#pragma once

#include "rig/perception.h"

namespace gambol {

// A figure with many thin arms looks to the network like an insect from above.
// If it stands on two long upright legs under its body, this corrects the view
// and takes the feet off its other limbs.
void HeedStance(const Shape& shape, Perception& perception);

}  // namespace gambol
