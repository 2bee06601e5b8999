#pragma once

#include "rig/candidates.h"

namespace gambol {

// The ways to read a figure's legs: reading n takes the first n feet.
struct LegReadings {
  std::vector<Candidate> feet;  // Best first.
  std::array<float, figure_output::kFootCounts> chances{};
  std::optional<Joint>
      hem;  // Its middle and half width, if it passed for feet.

  [[nodiscard]] std::size_t Likeliest() const {
    return std::ranges::max_element(chances) - chances.begin();
  }
};

[[nodiscard]] LegReadings WeighLegs(const Shape& shape,
                                    const Perception& perception);

// The legs that end at those feet. One that the network does not see is traced
// along the silhouette towards `core`.
[[nodiscard]] std::vector<Candidate> LegsEndingAt(const Shape& shape,
                                                  const Perception& perception,
                                                  std::span<const Vec2> feet,
                                                  Vec2 core);

}  // namespace gambol
