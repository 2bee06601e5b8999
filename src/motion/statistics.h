#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace gambol {

// Of no values, each of these is 0.

[[nodiscard]] inline double Mean(std::span<const double> values) {
  if (values.empty()) return 0;
  return std::reduce(values.begin(), values.end()) /
         static_cast<double>(values.size());
}

[[nodiscard]] inline double Quantile(std::span<const double> values,
                                     double share) {
  if (values.empty()) return 0;
  std::vector<double> sorted(values.begin(), values.end());
  const auto place =
      sorted.begin() + std::lround(share * (std::ssize(sorted) - 1));
  std::ranges::nth_element(sorted, place);
  return *place;
}

[[nodiscard]] inline double Median(std::span<const double> values) {
  return Quantile(values, 0.5);
}

// Where the V through three neighbouring values has its point, from -0.5 to 0.5
// about the middle one, which is the lowest.
[[nodiscard]] inline double DipOffset(double before, double here,
                                      double after) {
  const double slope = std::max(before, after) - here;
  return slope > 0 ? (before - after) / (2 * slope) : 0;
}

struct Line {
  double start = 0;
  double slope = 0;

  [[nodiscard]] double At(double index) const { return start + slope * index; }
};

// The least-squares line through values at 0, 1, 2 and so on.
[[nodiscard]] inline Line FitLine(std::span<const double> values) {
  const double middle = (static_cast<double>(values.size()) - 1) / 2;
  double rise = 0;
  double run = 0;
  for (double offset = -middle; const double value : values) {
    rise += offset * value;
    run += offset * offset;
    ++offset;
  }
  const double slope = run > 0 ? rise / run : 0;
  return {Mean(values) - slope * middle, slope};
}

}  // namespace gambol
