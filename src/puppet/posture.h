#pragma once

#include <optional>
#include <vector>

#include "puppet/gesture.h"
#include "puppet/vec2.h"

namespace gambol {

struct FootPosture {
  Vec2 place;       // Of the ankle, were the foot flat on the ground.
  float lift = 0;   // Pixels.
  float pitch = 0;  // Radians, heel up.
  float bearing =
      0;  // At 1 the knee holds its extension against the body's bob.
  float hip_slide = 0;  // Pixels along the heading: the pelvis turning.
  float incline = 0;    // Radians clockwise: of the ground under it.
};

// What the body is asked to do at one instant, before it is fitted to bones.
struct Posture {
  Gesture gesture;
  std::vector<FootPosture> feet;  // One for each of the plan's legs.
  Vec2 sway;            // Pixels by which its weight shifts over them.
  bool acting = false;  // If so, a foot may be dragged by the gesture.
  float tilt = 0;       // Radians forward, which the legs give the body.
  float moving = 0;     // As in Stride.
  float running = 0;    // As in Stride.
  float arm_swing = 0;  // From -1 to 1: how far forward the near arm is.
  float arm_speed = 0;  // The same a quarter cycle earlier.
  // One turn a breath or a stride, for whatever wags, flaps or ripples.
  Vec2 rhythm{1, 0};
  float wag = 0;     // How strongly tails and wings follow it.
  float ripple = 0;  // Radians by which each bone of the body does.
  std::optional<Vec2> look_at;
};

}  // namespace gambol
