#pragma once

#include "puppet/vec2.h"

namespace gambol {

// A damped mass that follows a target: the second-order system of t3ssel8r's
// "Giving Personality to Procedural Animations using Math".
template <class Value>
struct Spring {
  float frequency = 1;  // Hertz.
  float damping = 1;    // Below 1 it overshoots.
  Value value{};
  Value velocity{};

  // Implicit in both terms, so that no step is too long to be stable.
  void Step(Value target, float seconds) noexcept {
    const float omega = 2 * kPi * frequency;
    const float stiffness = omega * omega * seconds;
    velocity = (velocity + (target - value) * stiffness) /
               (1 + 2 * damping * omega * seconds + stiffness * seconds);
    value += velocity * seconds;
  }
};

}  // namespace gambol
