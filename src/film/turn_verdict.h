#pragma once

#include <vector>

#include "film/loop/cut.h"
#include "motion/body_turn.h"

namespace gambol {

// The report's `body_turn`, as it stands before any cut is found.
[[nodiscard]] Json DescribeTurns(const BodyTurns& turns);

// `cuts` come best first. Drops those that hold a turn, unless all do: then it
// warns of it or, under `refuse`, throws Error. Sets the verdict in `record`.
void JudgeTurns(const BodyTurns& turns, bool refuse, std::vector<Cut>& cuts,
                Json& record);

}  // namespace gambol
