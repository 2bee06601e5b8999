#pragma once

#include "rig/candidates.h"

namespace gambol {

// How far the mask goes on from `point` in the direction `way`.
[[nodiscard]] float RunFrom(const Mask& mask, Vec2 point, Vec2 way);

// Moves the candidate's voted `joints` to the middle of the paint, and measures
// them.
void FitLimb(const Shape& shape, const Perception& perception,
             const Candidate& candidate, std::span<Joint> joints);

}  // namespace gambol
