#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// In hand radii. A prop that comes no nearer to a hand is not held; a second
// hand must be on it.
constexpr float kGripReach = 3;
constexpr float kSecondGripReach = 1;

// In hand radii.
[[nodiscard]] float GapToHand(const Perception& perception,
                              const Candidate& prop, const Candidate& arm);

// The patches of paint that may be held. A hand can part one prop into two.
[[nodiscard]] std::vector<Candidate> FindPropPieces(
    const Shape& shape, const Perception& perception,
    const ChosenParts& chosen);

// Gives each piece to the arm that holds it, adding that arm if it was missed.
void GraspProps(const Shape& shape, const Perception& perception,
                std::span<const Candidate> pieces, ChosenParts& chosen);

}  // namespace gambol
