#pragma once

#include "rig/network.h"

namespace gambol {

// weights.bin, which is built into the program, unpacked at first use.
[[nodiscard]] const Matrices& FittedWeights();

}  // namespace gambol
