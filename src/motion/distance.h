#pragma once

#include <span>
#include <vector>

#include "image/picture.h"

namespace gambol {

// The mean absolute difference over all four channels, from 0 to 1.
[[nodiscard]] double Distance(const Premultiplied& a, const Premultiplied& b);

// The distance from each frame to the next, one fewer than the frames.
[[nodiscard]] std::vector<double> Steps(std::span<const Premultiplied> frames);

// Distances between any two frames, within the box that holds all their paint.
class DistanceTable {
 public:
  // Frames up to `max_lag` apart are measured now, and others when asked for.
  DistanceTable(std::span<const Premultiplied> frames, int max_lag);

  [[nodiscard]] double operator()(int a, int b) const {
    const int lag = std::abs(a - b);
    return lag < near_.cols ? near_(std::min(a, b), lag)
                            : Distance(frames_[a], frames_[b]);
  }

  [[nodiscard]] int frames() const { return static_cast<int>(frames_.size()); }

  // The steps inside a run of `count` frames.
  [[nodiscard]] std::span<const double> steps(int first, int count) const {
    return std::span(steps_).subspan(first, count - 1);
  }

  // A frame's mean distance from an empty one: how much figure there is.
  [[nodiscard]] double mass() const { return mass_; }

 private:
  std::vector<Premultiplied> frames_;
  cv::Mat1f near_;  // By the earlier frame, then the lag.
  std::vector<double> steps_;
  double mass_ = 0;
};

}  // namespace gambol
