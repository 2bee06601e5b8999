#pragma once

#include <vector>

#include "rig/candidates.h"

namespace gambol {

// Two like, upright marks of a cool colour, side by side on a head that has no
// third: irises, or a robot's lamps. The network misses many. Empty if there
// are none.
[[nodiscard]] std::vector<Joint> FindIrises(const Shape& shape,
                                            const Candidate& head);

}  // namespace gambol
