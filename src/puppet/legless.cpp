#include "puppet/legless.h"

namespace gambol {
namespace {

// While it is down a hopper stays where it landed, so in a frame that travels
// evenly it falls back, and then catches up through the air.
Gesture Hop(const BodyPlan& plan, const Stride& stride, float phase) {
  const float effort = 1 + 0.4F * stride.running;
  const float air = std::max((phase - stride.duty) / (1 - stride.duty), 0.0F);
  const float ground = std::min(phase / stride.duty, 1.0F);
  const float stretch = -0.1F * effort;
  const float falling = 2 * air - 1;
  return {.forward =
              (air - phase + stride.duty / 2) * stride.length() / plan.height,
          .up = stride.lift * (1 - falling * falling) / plan.height,
          .lean = 7 * effort * std::sin(2 * kPi * air),
          .squash = stretch * falling * falling +
                    0.2F * effort * std::sin(kPi * ground),
          .airborne = std::sin(kPi * air)};
}

// The steps of someone whose feet are out of sight.
Gesture Waddle(const Stride& stride, float phase) {
  const float effort = 1 + 0.8F * stride.running;
  const float step = std::sin(2 * kPi * phase);
  return {.up = 0.025F * effort * std::abs(step),
          .lean = 3.5F * effort * step + 7 * stride.running,
          .squash = 0.025F * effort * std::cos(4 * kPi * phase),
          .nod = 2 * std::sin(4 * kPi * phase),
          .airborne = 1};
}

// The same for a gown, which swings from the waist under a steadier chest.
Gesture Sweep(const Stride& stride, float phase) {
  constexpr float kWaistHeight = 0.55F;  // Of the figure's.
  const float effort = 1 + 0.6F * stride.running;
  const float step = std::sin(2 * kPi * phase);
  const float hem = 4 * effort * step + 3 * stride.running;  // Degrees back.
  return {.forward = -kWaistHeight * Radians(hem),
          .up = 0.012F * effort * std::abs(step),
          .lean = 2 + 5 * stride.running - 0.9F * hem,
          .spin = 1.25F * hem,
          .squash = 0.02F * effort * std::cos(4 * kPi * phase),
          .nod = 2 * std::sin(4 * kPi * phase),
          .airborne = 1};
}

Gesture Slither(const Stride& stride, float phase) {
  const float reach = std::sin(2 * kPi * phase);
  return {.forward = 0.02F * reach,
          .squash = (0.06F + 0.03F * stride.running) * reach,
          .nod = 14 * reach + 16 * stride.running};
}

Gesture Swim(const Stride& stride, float phase) {
  const float turn = 2 * kPi * phase;
  return {.forward = 0.015F * std::sin(2 * turn),
          .up = 0.04F * (1 + std::sin(turn)),
          .lean = -4 * std::cos(turn) + 6 * stride.running,
          .squash = (0.02F + 0.02F * stride.running) * std::cos(2 * turn),
          .airborne = 1};
}

}  // namespace

void MoveWithoutLegs(const BodyPlan& plan, const Stride& stride, float phase,
                     Posture& posture) noexcept {
  Gesture gesture;
  if (plan.locomotion == Locomotion::kHop) {
    gesture = Hop(plan, stride, phase);
  } else if (plan.locomotion == Locomotion::kWaddle) {
    gesture = plan.has_waist ? Sweep(stride, phase) : Waddle(stride, phase);
    posture.arm_swing = -0.7F * std::cos(2 * kPi * phase) * stride.moving;
  } else if (plan.locomotion == Locomotion::kSlither) {
    gesture = Slither(stride, phase);
    posture.ripple = Radians(11 + 4 * stride.running) * stride.moving;
  } else {
    gesture = Swim(stride, phase);
    posture.wag += 1.5F * stride.moving;
  }
  posture.gesture = Layered(posture.gesture, gesture, stride.moving);
}

}  // namespace gambol
