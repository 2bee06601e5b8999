#pragma once

#include <vector>

#include "image/picture.h"
#include "rig/rig.h"

namespace gambol {

// The middle line of a shape, from one end to the other: a joint for each
// pixel, with the shape's half width there. Each end is the centre of the last
// disc that fits. The mask needs a clear border, and the line is never empty.
[[nodiscard]] std::vector<Joint> MiddleLine(const Mask& shape);

// The joints that a limb of that kind has, along a line from its root.
[[nodiscard]] std::vector<Joint> JointsAlong(const std::vector<Joint>& line,
                                             LimbKind kind);

}  // namespace gambol
