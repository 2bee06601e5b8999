#pragma once

#include <optional>
#include <vector>

#include "motion/between.h"

namespace gambol {

// What one frame of a retimed animation shows.
struct Showing {
  double time = 0;  // In the source's frames.
  int frame = 0;    // The source's frame, unless a sound one is made.
  std::optional<Moment> moment;
};

// The drawings of an animation that are to be believed, in order of time.
// Leaving one out has it made again from its neighbours.
struct Timeline {
  std::vector<Drawing> drawings;
  std::optional<double> period;  // Of a loop; it need not be whole.

  // A drawing if one falls at that time, and otherwise the moment between two.
  [[nodiscard]] Showing At(double time) const;

  // Returns false, and keeps it, if it is the first or last of a single play.
  bool LeaveOut(int frame);
};

// Frame k at time k.
[[nodiscard]] Timeline EveryFrame(int count, bool loop);

// `count` even times over a loop's period from `start`, or from the first
// drawing of a single play to its last.
[[nodiscard]] std::vector<Showing> Sampled(const Timeline& timeline, int count,
                                           double start = 0);

}  // namespace gambol
