#include "motion/seam.h"

#include "motion/statistics.h"

namespace gambol {
namespace {

// Of the mean step. Less is the same drawing, with a codec's noise.
constexpr double kHeldStep = 0.25;
constexpr int kLongestHold = 3;  // Frames. Longer is a rest.

std::vector<double> ChangingSteps(std::span<const double> steps) {
  std::vector<double> changing;
  for (const int index : Changes(steps)) changing.push_back(steps[index]);
  return changing;
}

}  // namespace

std::vector<int> Changes(std::span<const double> steps) {
  const double held = kHeldStep * Mean(steps);
  std::vector<int> changes;
  changes.reserve(steps.size());
  for (int i = 0; i < std::ssize(steps); ++i) {
    if (steps[i] > held) changes.push_back(i);
  }
  return changes;
}

double MeanStep(std::span<const double> steps) {
  const double held = kHeldStep * Mean(steps);
  double sum = 0;
  int count = 0;
  for (const double step : steps) {
    sum += step > held ? step : 0;
    count += step > held;
  }
  return sum / std::max(count, 1);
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
