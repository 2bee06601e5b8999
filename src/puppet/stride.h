#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Everything a gait reads off its speed.
struct Stride {
  float speed = 0;    // Picture pixels a second, along the heading.
  float cadence = 1;  // Cycles a second. Each foot steps once in a cycle.
  float duty = 1;     // The share of a cycle that a foot spends on the ground.
  float lag = 0;      // Cycles by which a leg follows the one behind it.
  float pair_lag = 0.5F;  // And by which the far side follows the near.
  float lift = 0;         // The height of a swing, in pixels.
  float moving = 0;       // From 0 at a standstill to 1 at a walk.
  float running = 0;      // From 0 at a walk to 1 at a run.

  // The ground covered in one cycle.
  [[nodiscard]] float length() const { return speed / cadence; }
  // How far the body passes over a planted foot.
  [[nodiscard]] float stroke() const { return length() * duty; }
  // How far ahead of its home a foot lands. A runner pushes from behind.
  [[nodiscard]] float lead() const {
    return stroke() * std::lerp(0.47F, 0.38F, running);
  }
};

// The three strides that a body prefers; all others lie between or beyond.
struct Paces {
  Stride stand;
  Stride walk;
  Stride run;
};

[[nodiscard]] Paces ChoosePaces(const BodyPlan& plan,
                                const GaitStyle& style) noexcept;

// Past a run, the stride keeps its length and only quickens.
[[nodiscard]] Stride StrideAt(const Paces& paces, float speed) noexcept;

}  // namespace gambol
