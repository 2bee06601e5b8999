#include "motion/seam.h"

#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the mean step. Less is the same drawing, with a codec's noise.
constexpr double kHeldStep = 0.25;
constexpr int kLongestHold = 3;  // Frames. Longer is a rest.
// Noise or drift may be more than that. A step under this share of the changes
// on both sides of it is held too, if the clip keeps up such a beat.
constexpr double kHeldBeside = 0.55;
constexpr double kLeastBeat = 0.4;   // Of the steps; on twos it is a half.
constexpr int kLeastBeatSteps = 10;  // Fewer may be uneven by chance.

bool IsLull(std::span<const double> steps, int index) {
  const auto largest = [&](int way) {
    const int count = static_cast<int>(steps.size());
    const auto at = [&](int i) { return steps[(i + 2 * count) % count]; };
    return std::max(at(index + way), at(index + 2 * way));
  };
  return steps[index] < kHeldBeside * std::min(largest(-1), largest(1));
}

std::vector<double> ChangingSteps(std::span<const double> steps) {
  std::vector<double> changing;
  for (const int index : Changes(steps)) changing.push_back(steps[index]);
  return changing;
}

}  // namespace

std::vector<int> Changes(std::span<const double> steps) {
  const double held = kHeldStep * Mean(steps);
  const int count = static_cast<int>(steps.size());
  int lulls = 0;
  for (int i = 0; i < count; ++i) lulls += IsLull(steps, i);
  const bool has_beat = count >= kLeastBeatSteps && lulls >= kLeastBeat * count;
  std::vector<int> changes;
  changes.reserve(count);
  for (int i = 0; i < count; ++i) {
    if (steps[i] > held && !(has_beat && IsLull(steps, i))) {
      changes.push_back(i);
    }
  }
  return changes;
}

double MeanStep(std::span<const double> steps) {
  return Mean(ChangingSteps(steps));
}

double LargestStepRatio(std::span<const double> steps) {
  std::vector<double> others = ChangingSteps(steps);
  if (others.size() < 2) return 1;
  const auto largest = std::ranges::max_element(others);
  const double step = *largest;
  others.erase(largest);
  return step / Mean(others);
}

double JoltIndex(std::span<const double> steps) {
  const std::vector<double> changing = ChangingSteps(steps);
  if (changing.empty()) return 0;
  const std::size_t count = changing.size();
  std::vector<double> jolts(count);
  for (std::size_t i = 0; i < count; ++i) {
    const double beside =
        (changing[(i + 1) % count] + changing[(i + count - 1) % count]) / 2;
    jolts[i] = std::abs(changing[i] - beside);
  }
  return Mean(jolts) / Median(changing);
}

Drawings CountDrawings(std::span<const double> steps) {
  const std::vector<int> changes = Changes(steps);
  std::vector<double> gaps;
  for (std::size_t i = 1; i < changes.size(); ++i) {
    gaps.push_back(changes[i] - changes[i - 1]);
  }
  const int hold = static_cast<int>(Median(gaps));
  return {.count = static_cast<int>(changes.size()) + 1,
          .hold = hold >= 1 && hold <= kLongestHold ? hold : 1};
}

}  // namespace gambol
