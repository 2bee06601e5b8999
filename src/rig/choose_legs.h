#pragma once

#include "rig/candidates.h"

namespace gambol {

// The ways to read a figure's legs: reading n takes the first n feet.
struct LegReadings {
  std::vector<Candidate> feet;  // Best first.
  std::array<float, figure_output::kFootCounts> chances{};
};

[[nodiscard]] LegReadings WeighLegs(const Perception& perception);

// The legs that end at those feet. One that the network does not see is traced
// along the silhouette towards `core`.
[[nodiscard]] std::vector<Candidate> LegsEndingAt(const Shape& shape,
                                                  const Perception& perception,
                                                  std::span<const Vec2> feet,
                                                  Vec2 core);

}  // namespace gambol
