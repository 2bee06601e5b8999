#pragma once

#include "rig/candidates.h"

namespace gambol {

// A candidate for each connected patch of the cells that are likelier to be one
// of `kinds` than any other kind, but for those that `taken` parts have; the
// largest first. Each is of the kind that its cells favour.
[[nodiscard]] std::vector<Candidate> FindRegions(
    const Perception& perception, std::initializer_list<LimbKind> kinds,
    std::span<const Candidate> taken = {});

// Lays the joints along the middle of the candidate's cells, from where they
// join the figure to the farthest of them. Votes are too vague for a curled
// tail.
void FollowRegion(const Perception& perception, Candidate& part);

}  // namespace gambol
