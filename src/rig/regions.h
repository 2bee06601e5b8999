#pragma once

#include "rig/candidates.h"

namespace gambol {

// The connected patches of the `open` cells.
[[nodiscard]] std::vector<std::vector<int>> PatchesOf(
    const Perception& perception, std::vector<bool> open);

// The painted cells that touch those, and are not among them.
[[nodiscard]] std::vector<int> CellsRound(const Perception& perception,
                                          std::span<const int> cells);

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
