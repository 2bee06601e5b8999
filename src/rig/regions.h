#pragma once

#include "rig/candidates.h"

namespace gambol {

// A candidate for each connected patch of the cells whose likeliest kind is
// `kind`, but for those that `taken` parts have; the largest first.
[[nodiscard]] std::vector<Candidate> FindRegions(
    const Perception& perception, LimbKind kind,
    std::span<const Candidate> taken = {});

// Lays the joints along the middle of the candidate's cells, from where they
// join the figure to the farthest of them. Votes are too vague for a curled
// tail.
void FollowRegion(const Perception& perception, Candidate& part);

}  // namespace gambol
