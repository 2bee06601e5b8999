#pragma once

#include "rig/candidates.h"

namespace gambol {

// Turns a candidate, which is only as exact as its cells, into a part whose
// joints lie in the middle of its paint and have the radii measured there.
[[nodiscard]] Part FitPart(const Shape& shape, const Perception& perception,
                           const Candidate& candidate);

}  // namespace gambol
