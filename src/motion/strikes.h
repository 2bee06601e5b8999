#pragma once

#include <optional>
#include <span>
#include <vector>

#include "motion/body.h"

namespace gambol {

// The frames of one loop on which a foot lands: where the legs are furthest
// apart or, if they do not show that, where the head is lowest.
[[nodiscard]] std::vector<int> FindStrikes(std::span<const Body> loop);

struct StepCount {
  int steps = 0;
  bool by_legs = false;  // Otherwise by the head's bob alone.
};

// How many steps the figure takes in `length` frames, if most such runs agree,
// and the legs and the head do not contradict each other.
[[nodiscard]] std::optional<StepCount> CountSteps(std::span<const Body> bodies,
                                                  int length);

// Taller than it is long: a figure that has a left step and a right one.
[[nodiscard]] bool IsUpright(std::span<const Body> bodies);

}  // namespace gambol
