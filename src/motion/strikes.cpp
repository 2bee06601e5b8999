#include "motion/strikes.h"

#include <map>

#include "motion/statistics.h"

namespace gambol {
namespace {

// In body heights: the least swing of each measure that shows steps.
constexpr double kLeastLegSwing = 0.025;
constexpr double kLeastBob = 0.006;
// Of the whole swing. Seen at an angle, one step may open a fifth as wide as
// the other.
constexpr double kLeastPeak = 0.14;
constexpr double kAgreement = 0.6;  // Of the runs counted.

// Of a signal that repeats; none if it swings by less than `least_swing`.
std::vector<int> CyclicPeaks(std::span<const double> raw, double least_swing) {
  const int count = static_cast<int>(raw.size());
  const double blur =
      count >= 12 ? 0.25 : 0;  // A short loop has none to spare.
  std::vector<double> signal(count);
  for (int i = 0; i < count; ++i) {
    signal[i] = (1 - 2 * blur) * raw[i] +
                blur * (raw[(i + 1) % count] + raw[(i + count - 1) % count]);
  }
  const auto [lowest, highest] = std::ranges::minmax_element(signal);
  if (*highest - *lowest < least_swing) return {};
  const double margin = kLeastPeak * (*highest - *lowest);

  std::vector<int> peaks;
  const int start = static_cast<int>(lowest - signal.begin());
  int extreme = start;
  bool rising = false;
  for (int turn = 1; turn <= count; ++turn) {
    const int i = (start + turn) % count;
    const double onward = (rising ? 1 : -1) * (signal[i] - signal[extreme]);
    if (onward < -margin) {
      if (rising) peaks.push_back(extreme);
      rising = !rising;
    }
    if (onward > 0 || onward < -margin) extreme = i;
  }
  std::ranges::sort(peaks);
  return peaks;
}

// The number of peaks in most runs of `length` frames; 0 if there is none.
int UsualPeakCount(std::span<const double> signal, int length,
                   double least_swing) {
  const int runs = std::max(1, static_cast<int>(signal.size()) - length);
  std::map<int, int> votes;
  for (int start = 0; start < runs; ++start) {
    std::vector<double> run(length);
    const double drift = start + length < std::ssize(signal)
                             ? signal[start + length] - signal[start]
                             : 0;
    for (int i = 0; i < length; ++i) {
      run[i] = signal[start + i] - drift * i / length;
    }
    ++votes[static_cast<int>(CyclicPeaks(run, least_swing).size())];
  }
  for (const auto& [peaks, count] : votes) {
    if (count >= kAgreement * runs) return peaks;
  }
  return 0;
}

}  // namespace

std::vector<int> FindStrikes(std::span<const Body> loop) {
  const double height = UsualHeight(loop);
  const std::vector<int> by_legs =
      CyclicPeaks(Track(loop, &Body::leg_spread), kLeastLegSwing * height);
  const std::vector<int> by_head =
      CyclicPeaks(Track(loop, &Body::head_y), kLeastBob * height);
  const bool head_is_clearer =
      by_legs.empty() || (by_legs.size() != 2 && by_head.size() == 2);
  return head_is_clearer ? by_head : by_legs;
}

std::optional<StepCount> CountSteps(std::span<const Body> bodies, int length) {
  const double height = UsualHeight(bodies);
  const int by_legs = UsualPeakCount(Track(bodies, &Body::leg_spread), length,
                                     kLeastLegSwing * height);
  const int by_head =
      UsualPeakCount(Track(bodies, &Body::head_y), length, kLeastBob * height);
  const bool contradict = by_legs > 0 && by_head > 0 && by_legs != by_head;
  if (contradict || by_legs + by_head == 0) return std::nullopt;
  return StepCount{.steps = std::max(by_legs, by_head), .by_legs = by_legs > 0};
}

bool IsUpright(std::span<const Body> bodies) {
  return Median(Track(bodies, &Body::y_spread)) >
         Median(Track(bodies, &Body::x_spread));
}

}  // namespace gambol
