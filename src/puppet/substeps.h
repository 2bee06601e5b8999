#pragma once

#include <algorithm>
#include <cmath>

namespace gambol {

// Longer steps are divided, so that a gait does not depend on the frame rate.
constexpr float kMaxStepSeconds = 1.0F / 120;
// A game that stalls for longer than this is not caught up with.
constexpr float kMaxElapsedSeconds = 1;

// Calls `step` with equal shares of `seconds`.
template <class Function>
void ForEachSubstep(float seconds, Function step) {
  if (!(seconds > 0)) return;
  seconds = std::min(seconds, kMaxElapsedSeconds);
  const int steps = std::max(
      static_cast<int>(std::ceil(seconds / kMaxStepSeconds - 1e-3F)), 1);
  for (int i = 0; i < steps; ++i) step(seconds / static_cast<float>(steps));
}

}  // namespace gambol
