#pragma once

#include <span>
#include <vector>

#include "motion/direction.h"

namespace gambol {

// Which of the views given shows a direction.
struct DirectionSource {
  Direction direction;
  int view = 0;
  bool mirrored = false;
  bool borrowed = false;  // It is the view of a direction beside this one.
};

// `count` is 4 or 8. The result is in compass order. Throws Error if no view is
// within an eighth of a turn of some direction.
[[nodiscard]] std::vector<DirectionSource> PlanDirections(
    std::span<const Direction> views, int count, bool may_mirror);

}  // namespace gambol
