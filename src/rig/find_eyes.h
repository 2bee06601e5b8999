#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// The open eyes that plainly show, in the pixels of the Shape; the plainest
// first. A figure that has a head has them nowhere else.
[[nodiscard]] std::vector<Joint> FindEyes(const Perception& perception,
                                          const ChosenParts& chosen);

}  // namespace gambol
