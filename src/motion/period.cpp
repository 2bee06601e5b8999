#include "motion/period.h"

#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kAsGood = 1.15;  // Times the best residue.
constexpr double kNoise = 0.03;   // Of the mean distance; no dip is surer.
// Distance rises faster over a fraction of a frame than over a whole one.
constexpr double kFractionGain = 1.3;
constexpr double kSamePose = 0.5;    // Of a step.
constexpr double kNearShare = 0.12;  // Of a period; gaits limp by about this.

// What is left of a distance once an unrelated part is taken out.
double Without(double distance, double part) {
  return std::sqrt(std::max(0.0, distance * distance - part * part));
}

}  // namespace

Profile::Profile(const DistanceTable& table, cv::Range frames, int max_lag)
    : by_lag_(std::min(max_lag + 2, frames.size())) {
  for (int lag = 1; lag < std::ssize(by_lag_); ++lag) {
    for (int i = frames.start; i + lag < frames.end; ++i) {
      by_lag_[lag] += table(i, i + lag) / (frames.size() - lag);
    }
  }
  mean_ = Mean(std::span(by_lag_).subspan(1));
  const int last = static_cast<int>(by_lag_.size()) - 1;
  for (int lag = 2; lag <= std::min(max_lag, last); ++lag) {
    const double here = by_lag_[lag];
    const double before = by_lag_[lag - 1];
    const double after = lag < last ? by_lag_[lag + 1] : before;
    // The last lag has nothing after it to show a dip, so it must be a deep
    // one.
    if (here >= before || here > after ||
        (lag == last && here > kSamePose * by_lag_[1])) {
      continue;
    }
    const double fraction = DipOffset(before, here, after);
    // Misfit and mistiming may add as lengths do, or as a right angle's sides.
    const double along =
        here - std::abs(fraction) * (std::max(before, after) - here);
    const double across = Without(here, kFractionGain * fraction * by_lag_[1]);
    repeats_.push_back({.lag = lag,
                        .period = lag + fraction,
                        .least_residue = std::max(0.0, std::min(along, across)),
                        .most_residue = std::max(along, across),
                        .periodicity = 1 - here / mean_});
  }
}

std::optional<Repeat> Profile::Near(double period) const {
  std::optional<Repeat> best;
  for (const Repeat& repeat : repeats_) {
    const bool near =
        std::abs(repeat.period - period) <= std::max(1.5, kNearShare * period);
    if (near && (!best || repeat.least_residue < best->least_residue)) {
      best = repeat;
    }
  }
  return best;
}

std::optional<Repeat> Profile::Fundamental(cv::Range lags) const {
  std::vector<Repeat> inside = repeats_;
  std::erase_if(inside, [&](const Repeat& repeat) {
    return repeat.lag < lags.start || repeat.lag >= lags.end;
  });
  if (inside.empty()) return std::nullopt;
  const double best =
      std::ranges::min(inside, {}, &Repeat::most_residue).most_residue;
  return *std::ranges::find_if(inside, [&](const Repeat& repeat) {
    return repeat.least_residue <= kAsGood * best + kNoise * mean_;
  });
}

}  // namespace gambol
