#pragma once

#include "rig/candidates.h"

namespace gambol {

// A figure's feet are alike in colour, and the end of a broom, a trunk or a hem
// is not like them. Where some of `feet` have a match, this moves evidence to
// them from any that has none, which it marks as odd.
void DoubtOddFeet(const Shape& shape, std::span<Candidate> feet);

// What an odd end belongs to, as a loose part: those of its cells that have its
// colour, below what passed for its thigh.
[[nodiscard]] std::optional<Candidate> HangingPart(const Shape& shape,
                                                   const Perception& perception,
                                                   Candidate end);

}  // namespace gambol
