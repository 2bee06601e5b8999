#pragma once

#include <optional>
#include <vector>

#include "motion/distance.h"

namespace gambol {

// A lag at which a clip comes back to nearly the same picture.
struct Repeat {
  int lag = 0;
  double period = 0;  // The lag with its fraction.
  // Bounds on the distance that would be left if frames fell exactly a period
  // apart.
  double least_residue = 0;
  double most_residue = 0;
  double periodicity = 0;  // 1 is an exact repeat; 0 is no better than any lag.
};

// The mean distance between frames at each lag.
class Profile {
 public:
  Profile(const DistanceTable& table, cv::Range frames, int max_lag);

  [[nodiscard]] const std::vector<double>& by_lag() const { return by_lag_; }

  // The dips, shortest first.
  [[nodiscard]] const std::vector<Repeat>& repeats() const { return repeats_; }

  // The dip within a few frames of `period`, if there is one.
  [[nodiscard]] std::optional<Repeat> Near(double period) const;

  // The shortest of the dips within `lags` that no other is surely better than.
  [[nodiscard]] std::optional<Repeat> Fundamental(cv::Range lags) const;

 private:
  std::vector<double> by_lag_;
  std::vector<Repeat> repeats_;
  double mean_ = 0;
};

}  // namespace gambol
