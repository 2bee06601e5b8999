#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "image/picture.h"

namespace gambol {

// A frame, and when it shows, in any unit.
struct Drawing {
  int frame = 0;
  double time = 0;
};

// A time between two drawings. Those beyond, if given, bend the paths.
struct Moment {
  Drawing from;
  Drawing to;
  double time = 0;
  std::optional<Drawing> before;
  std::optional<Drawing> after;

  [[nodiscard]] double share() const {
    return (time - from.time) / (to.time - from.time);
  }
};

struct Between {
  Picture paint;
  cv::Rect box;       // Where the paint lies in the frame.
  std::string fault;  // Why it should not be shown; empty if it is sound.
};

// Makes a frame for each moment. `frame` gives the drawings, all of one size,
// from several threads. Moments in order share most of the work. Faults are
// looked for at `judge_scale` of the frames' size.
[[nodiscard]] std::vector<Between> MakeBetweens(
    const std::function<Picture(int)>& frame, std::span<const Moment> moments,
    double judge_scale = 1);

}  // namespace gambol
