#pragma once

#include <optional>
#include <span>
#include <vector>

namespace gambol {

// What is known of when the feet of a loop land. Times are in drawings.
struct StrikeEvidence {
  int drawings = 0;
  int steps = 2;                     // Of one pair of legs.
  std::span<const double> landings;  // As specks of paint tell them.
  std::optional<double> due;         // As the body's bob tells one of them.
  // The share of the first pair's votes that shows a second; none if none can.
  std::optional<double> second_pair;
};

// When each foot lands, in order; one that is hidden lands a step after its
// fellow. Two that land together count once. None without `landings`.
[[nodiscard]] std::vector<double> ElectStrikes(const StrikeEvidence& evidence);

}  // namespace gambol
