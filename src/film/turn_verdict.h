#pragma once

#include <span>
#include <vector>

#include "film/loop/cut.h"
#include "motion/body_turn.h"

namespace gambol {

// The report's `body_turn`, as it stands before any cut is found.
[[nodiscard]] Json DescribeTurns(const BodyTurns& turns);

// `cuts` come best first, and `unmindful` are those that would be best if turns
// did not count. Drops the cuts that hold a turn, unless all do: then it warns
// of it or, under `refuse`, throws Error. Sets the verdict in `record`.
void JudgeTurns(const BodyTurns& turns, bool refuse,
                std::span<const cv::Range> unmindful, std::vector<Cut>& cuts,
                Json& record);

// Adds the cut that is taken to the `record`, and the turned frames in it.
void NoteCutInTurns(cv::Range cut, Json& record);

}  // namespace gambol
