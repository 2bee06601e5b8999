#pragma once

#include <vector>

#include "motion/footage.h"

namespace gambol {

// A move and a change of size that put a frame back where it belongs.
struct Reframing {
  double scale = 1;
  cv::Point2d shift;  // After scaling about the frame's corner.

  [[nodiscard]] cv::Point2d operator()(cv::Point2d point) const {
    return point * scale + shift;
  }
};

[[nodiscard]] Premultiplied Place(const Premultiplied& frame,
                                  const Reframing& reframing, cv::Size size);

// How many frames at the start a camera spends reframing the figure.
[[nodiscard]] int CountLeadIn(const Footage& footage);

// Whether the figure changes place or size enough for Steadied() to act.
[[nodiscard]] bool Wanders(const Footage& footage, cv::Range range);

// The frames with slow changes of place and size taken out, so that poses can
// be compared; the sway of each step stays. `range` is where the figure walks.
[[nodiscard]] std::vector<Premultiplied> Steadied(const Footage& footage,
                                                  cv::Range range);

}  // namespace gambol
