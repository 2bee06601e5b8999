#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// A prop that moves only in part breaks in two. This adds to it the rest of its
// shaft, and whatever hangs on to the figure by it alone.
void CompleteProp(const Shape& shape, const Perception& perception,
                  const ChosenParts& chosen, Candidate& prop);

// Blades that were taken for tails: straight things that grow from a hand and
// not from the body. Each has its grip where it does so.
[[nodiscard]] std::vector<Candidate> FindBlades(
    const Perception& perception, std::span<const Candidate> taken);

}  // namespace gambol
