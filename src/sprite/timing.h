#pragma once

#include <vector>

#include "sprite/animation.h"

namespace gambol {

// The second at which each frame starts, and then that at which the last ends.
[[nodiscard]] std::vector<double> FrameTimes(const Animation& animation);

[[nodiscard]] double SecondsOf(const Animation& animation);

}  // namespace gambol
