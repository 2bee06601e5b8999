#include "puppet/animator.h"

#include "puppet/legless.h"
#include "puppet/substeps.h"

namespace gambol {
namespace {

// From standing to a run, or back.
constexpr float kSpeedChangeSeconds = 0.6F;

// Of its width. A figure half way through a turn is still solid.
constexpr float kNarrowestTurn = 0.5F;

// In breaths: when the eyes shut, and for how long.
constexpr double kBlinkAt = 0.77;
constexpr double kBlinkLength = 0.07;

Vec2 OnDial(double turns) {
  return Rotated({1, 0}, 2 * kPi * static_cast<float>(turns));
}

}  // namespace

Animator::Animator(const Puppet& puppet)
    : plan_(std::make_shared<BodyPlan>(ReadBodyPlan(puppet))),
      paces_(ChoosePaces(*plan_, puppet.motion.style)),
      gait_(*plan_),
      carriage_(*plan_, puppet.motion.style),
      poser_(puppet, *plan_) {
  for (const Leg& leg : plan_->legs) {
    posture_.feet.push_back({.place = leg.stand});
  }
  Advance(paces_.stand, 0);
}

void Animator::Step(float speed, float seconds) noexcept {
  ForEachSubstep(seconds,
                 [&](float step) { Advance(Approach(speed, step), step); });
}

Stride Animator::Approach(float speed, float seconds) noexcept {
  const float change = paces_.run.speed * seconds / kSpeedChangeSeconds;
  speed_ = std::clamp(speed > 0 ? speed : 0, speed_ - change, speed_ + change);
  return StrideAt(paces_, speed_);
}

void Animator::Step(const Stride& stride, float seconds) noexcept {
  speed_ = stride.speed;
  ForEachSubstep(seconds, [&](float step) { Advance(stride, step); });
}

float Animator::width() const noexcept {
  const float seen = std::cos(kPi * posture_.gesture.mirror);
  return std::copysign(std::lerp(kNarrowestTurn, 1.0F, std::abs(seen)), seen);
}

void Animator::Advance(const Stride& stride, float seconds) noexcept {
  Prepare(stride, seconds);
  Fit(seconds);
}

Posture& Animator::Prepare(const Stride& stride, float seconds) noexcept {
  gait_.Step(stride, seconds);
  posture_.moving = stride.moving;
  posture_.running = stride.running;
  Breathe(stride, seconds);
  if (plan_->locomotion == Locomotion::kWalk) {
    carriage_.Step(gait_, stride, seconds, posture_);
  } else {
    posture_.gesture.up += plan_->stand_rise / plan_->height;
    MoveWithoutLegs(*plan_, stride, gait_.phase(), posture_);
  }
  const Gesture acted = acting_.Step(seconds, stride.moving);
  posture_.acting =
      action() != nullptr && !(action()->over_walk && stride.moving > 0);
  LeaveTheGround(acted.airborne * stride.moving);
  posture_.gesture = Layered(posture_.gesture, acted, 1);
  return posture_;
}

// A body that a game carries through the air stops striding.
void Animator::LeaveTheGround(float share) noexcept {
  const Gesture standing{.up = plan_->stand_rise / plan_->height};
  posture_.gesture =
      Layered(Layered({}, posture_.gesture, 1 - share), standing, share);
  for (float Posture::* striding : {&Posture::tilt, &Posture::running,
                                    &Posture::arm_swing, &Posture::arm_speed}) {
    posture_.*striding *= 1 - share;
  }
  for (FootPosture& foot : posture_.feet) {
    for (float FootPosture::* striding :
         {&FootPosture::lift, &FootPosture::pitch, &FootPosture::bearing}) {
      foot.*striding *= 1 - share;
    }
  }
}

// Starts the posture afresh with a breath, which is held through an action and
// gives way to the stride's own rhythm on the move.
void Animator::Breathe(const Stride& stride, float seconds) noexcept {
  if (action() == nullptr) {
    breath_ = std::fmod(breath_ + seconds / kBreathSeconds, 1);
  }
  const Vec2 dial = OnDial(breath_);
  const float out = (1 - dial.x) / 2;
  Gesture breath{.lean = 0.8F * out,
                 .squash = 0.016F * out,
                 .nod = 2 * out - 0.8F * dial.y,
                 .arms = 1.5F * dial.y - 2 * out,
                 .elbows = 3 * out};
  if (plan_->locomotion == Locomotion::kFloat) {
    breath.up = 0.04F * out;
    breath.airborne = 1;
  } else {
    // A breath of less than a pixel would not show in pixel art.
    breath.crouch =
        std::max(plan_->legs.empty() ? 0.05F : 0.014F, 1 / plan_->leg_length) *
        out;
  }
  breath.blink = std::abs(breath_ - kBlinkAt) < kBlinkLength / 2 ? 1 : 0;
  posture_.gesture = Layered({}, breath, 1 - stride.moving);
  posture_.rhythm = Lerp(dial, OnDial(gait_.phase()), stride.moving);
  posture_.wag = 1;
}

}  // namespace gambol
