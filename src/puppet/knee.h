#pragma once

#include "puppet/vec2.h"

namespace gambol {

// Two bones joined at a knee or an elbow.
struct Hinge {
  float upper = 0;  // Lengths, in picture pixels.
  float lower = 0;
  float bend = 1;  // Over an end below the root, 1 puts the knee towards +x.

  [[nodiscard]] float reach() const { return upper + lower; }
};

// The other side of a right triangle, or 0 if there is none.
[[nodiscard]] inline float OtherSide(float longest, float side) {
  return std::sqrt(std::max(longest * longest - side * side, 0.0F));
}

// The lengths and bend of three joints as they are drawn.
[[nodiscard]] Hinge MeasureHinge(Vec2 root, Vec2 knee, Vec2 end) noexcept;

// Where the knee goes. An end that is too far or too near is aimed at.
[[nodiscard]] Vec2 SolveKnee(const Hinge& hinge, Vec2 root, Vec2 end) noexcept;

}  // namespace gambol
