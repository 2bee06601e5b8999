#include "puppet/carriage.h"

namespace gambol {
namespace {

// A foot's pitch in degrees, heel up, at three moments of a step.
struct Roll {
  float landing;
  float leaving;
  float trailing;  // At its steepest, early in the swing.
};

constexpr Roll kWalkingRoll{-18, 34, 42};
constexpr Roll kRunningRoll{-8, 48, 70};
constexpr Roll kPawRoll{-6, 20, 34};

// A foot drawn from the front may point any way, so it keeps nearly flat.
constexpr Roll kTurnedOutRoll{-12, 18, 24};

// The hip follows its foot by this share, as a pelvis or shoulder blade does.
constexpr float kHipSlide = 0.1F;
constexpr float kScamperingSlide = 0.45F;
// How far the body follows the imbalance of the hips that bear it.
constexpr float kWeightShift = 0.5F;
// The body's springs, in bounces a cycle and as a share of critical damping.
constexpr float kRideFrequency = 4.5F;
constexpr float kRideDamping = 0.55F;

// In leg lengths:
constexpr float kLandingKnock = 0.16F;  // A cycle: the speed a landing adds.
constexpr float kRunningSink = 0.05F;   // Under a foot at mid-stance.
constexpr float kRunningLeap = 0.05F;   // With no foot down.
constexpr float kTetherSlack = 0.04F;  // What a hip can give to a planted foot.
constexpr float kRunningReach = 0.3F;  // Added to the kick and to the reach.

constexpr float kMostDip = 0.14F;

constexpr float kSlidingDip = 0.15F;  // Of the way that a foot has slid.

// Of the height.
constexpr float kStubbyDip = 0.025F;
constexpr float kStubbyBound = 0.06F;

// Degrees.
constexpr float kWalkingLean = 2.5F;
constexpr float kRunningLean = 12;
constexpr float kStubbyRock = 7;

Roll RollOf(const BodyPlan& plan, const Stride& stride) {
  if (plan.build != Build::kBiped) return kPawRoll;
  if (plan.square_on) return kTurnedOutRoll;
  const auto mix = [&](float Roll::* moment) {
    return std::lerp(kWalkingRoll.*moment, kRunningRoll.*moment,
                     stride.running);
  };
  return {mix(&Roll::landing), mix(&Roll::leaving), mix(&Roll::trailing)};
}

// From 0 where a foot lands to 1 where it leaves the ground.
float StanceProgress(float offset, const Stride& stride) {
  return (stride.lead() - offset) / std::max(stride.stroke(), 1e-3F);
}

// The heel lands first and the toe leaves last; between them the foot is flat.
float StancePitch(const Roll& roll, float progress) {
  const float peel = std::clamp((progress - 0.55F) / 0.45F, 0.0F, 1.0F);
  return roll.landing * SmoothStep(0.22F, -0.08F, progress) * 1.2F +
         roll.leaving * peel * peel;
}

float SwingPitch(const Roll& roll, float from, float swing) {
  constexpr float kSteepest = 0.25F;
  if (swing < kSteepest) {
    return std::lerp(from, roll.trailing,
                     std::sin(swing / kSteepest * kPi / 2));
  }
  return std::lerp(roll.trailing, StancePitch(roll, 0),
                   SmoothStep(kSteepest, 0.95F, swing));
}

// From 0 up to 1 and back. A runner's peaks early: the heel comes up behind.
float SwingArc(float swing, float running) {
  const float haste = 0.25F + 0.4F * running;
  return std::sin(kPi * swing * (1 + haste - haste * swing));
}

// A running foot kicks on behind after it leaves, and reaches past where it
// will land. Four legs stretch out most where they point away from the body.
float Overreach(const BodyPlan& plan, const Leg& leg, float swing) {
  // A sliding leg that is joined on would tear.
  if (leg.slides && plan.scamper == 0) return 0;
  const float reach = -std::sin(2 * kPi * swing) * std::sin(kPi * swing);
  const bool outwards =
      plan.build == Build::kQuadruped && (reach > 0) == leg.fore;
  return reach * kRunningReach * (outwards ? 1.8F : 1.0F) * plan.leg_length *
         plan.stride_room * (1 - plan.marching / 2);
}

float DeepestDip(const BodyPlan& plan) {
  return std::min(kStubbyDip * plan.height, kMostDip * plan.leg_length);
}

// Pixels. Short legs give too little bob of their own to be seen, so the body
// dips as each foot takes its weight.
float Dip(const BodyPlan& plan, float cycle) {
  const bool treads_in_pairs = plan.build != Build::kSprawling;
  return treads_in_pairs ? DeepestDip(plan) * plan.stubbiness *
                               (1 + std::cos(2 * cycle - 0.5F)) / 2
                         : 0;
}

// Pixels. Likewise, short legs run in bounds, once there is time in the air.
float Bound(const BodyPlan& plan, const Stride& stride, float phase) {
  const float room = SmoothStep(0.45F, 0.35F, stride.duty);
  if (plan.build == Build::kSprawling || room == 0) return 0;
  const float step = 2 * phase - std::floor(2 * phase);
  const float down = 2 * stride.duty;
  const float flight = (step - down) / (1 - down);
  // A low belly would hide four feet if it sank.
  const float sink = plan.build == Build::kBiped ? DeepestDip(plan) : 0;
  const float height =
      step < down ? -sink * std::sin(kPi * step / down)
                  : kStubbyBound * plan.height * 4 * flight * (1 - flight);
  return height * plan.stubbiness * stride.running * room;
}

// How high a hip can be over an ankle, relative to its drawn height.
float Clearance(const BodyPlan& plan, const Leg& leg, const FootPosture& foot) {
  if (leg.slides) return -kSlidingDip * std::abs(foot.place.x - leg.home.x);
  const Vec2 ankle = foot.place + leg.raise * foot.lift +
                     leg.sole.Roll(foot.pitch * plan.facing);
  const Vec2 span = ankle - leg.hip - plan.heading * foot.hip_slide;
  const float length =
      plan.build == Build::kBiped ? leg.extension : leg.hinge.reach();
  return std::sqrt(std::max(length * length - span.x * span.x,
                            0.25F * length * length)) -
         span.y;
}

}  // namespace

Carriage::Carriage(const BodyPlan& plan, const GaitStyle& style)
    : plan_(&plan),
      style_(style),
      rear_{.damping = kRideDamping, .value = plan.stand_rise},
      front_(rear_) {}

void Carriage::Step(const Gait& gait, const Stride& stride, float seconds,
                    Posture& posture) noexcept {
  const BodyPlan& plan = *plan_;
  for (int leg = 0; leg < std::ssize(plan.legs); ++leg) {
    posture.feet[leg] = PlaceFoot(gait, stride, leg);
  }
  // Arms trail the legs a little, and swing against the leg on their side.
  const float cycle = 2 * kPi * (gait.phase() - 0.04F + 0.12F * stride.running);
  posture.arm_swing = -std::cos(cycle) * stride.moving * style_.arm_swing;
  posture.arm_speed = std::sin(cycle) * stride.moving * style_.arm_swing;
  if (plan.from_above || plan.end_on) {
    ShiftWeight(gait, stride, seconds, posture);
  }
  if (plan.from_above) {
    posture.tilt = Radians(2) * std::sin(cycle) * stride.moving;
    return;
  }

  RideEnd(gait, stride, seconds, posture, /*fore=*/false);
  RideEnd(gait, stride, seconds, posture, /*fore=*/true);
  const float bound = Bound(plan, stride, gait.phase()) * style_.bounce;
  for (int leg = 0; leg < std::ssize(plan.legs); ++leg) {
    if (gait.feet()[leg].planted) continue;
    posture.feet[leg].lift += std::max(bound, 0.0F);
  }
  const float dip = Dip(plan, cycle) * (1 - stride.running) * style_.bounce;
  posture.gesture.up += ((rear_.value + front_.value) / 2 + bound +
                         (plan.reveal - dip) * stride.moving) /
                        plan.height;
  posture.tilt = std::lerp(0.6F, 1.8F, stride.running) *
                 (rear_.value - front_.value) / plan.width;
  if (!plan.end_on) {
    const float lean =
        plan.build == Build::kBiped
            ? std::lerp(kWalkingLean, kRunningLean, stride.running)
            : 0;
    // Short legs need the body to rock, to make their steps seen.
    const float rock = kStubbyRock * std::max(plan.stubbiness, plan.marching) *
                       std::sin(cycle);
    posture.gesture.lean += (lean + rock + style_.lean) * stride.moving;
  }
  // The head dips after each step, as its weight comes down.
  posture.gesture.nod +=
      1.5F * std::sin(2 * cycle - 0.6F) * stride.moving * style_.bounce;
}

FootPosture Carriage::PlaceFoot(const Gait& gait, const Stride& stride,
                                int leg) const noexcept {
  const BodyPlan& plan = *plan_;
  const Foot& foot = gait.feet()[leg];
  const Roll roll = RollOf(plan, stride);
  const float offset = gait.Offset(leg, stride);
  FootPosture posture{.place = foot.place};
  if (foot.planted) {
    const float progress = StanceProgress(offset, stride);
    posture.pitch = StancePitch(roll, progress);
    posture.bearing = SmoothStep(1, 0.7F, progress);
  } else {
    const float from =
        StancePitch(roll, StanceProgress(foot.lifted_from, stride));
    const float arc = SwingArc(foot.swing, stride.running);
    posture.pitch = SwingPitch(roll, from, foot.swing);
    // End on, a lifted foot is all that shows of a step.
    posture.lift = (plan.end_on ? std::max(stride.lift, 0.14F * plan.leg_length)
                                : stride.lift) *
                   arc;
    posture.bearing = SmoothStep(0.7F, 1, foot.swing);
    posture.place +=
        plan.heading *
        (Overreach(plan, plan.legs[leg], foot.swing) * stride.running);
  }
  const bool rolls = !plan.end_on && !plan.from_above;
  posture.pitch =
      rolls ? Radians(posture.pitch) * stride.moving * plan.stride_room : 0;
  if (plan.build == Build::kSprawling) {
    posture.bearing = 0;
    return posture;
  }
  posture.bearing *= stride.moving * (1 - stride.running) *
                     SmoothStep(0.03F, 0, style_.crouch);
  posture.hip_slide =
      plan.end_on
          ? 0
          : std::lerp(kHipSlide, kScamperingSlide, plan.scamper) * offset +
                plan.legs[leg].turn_in * stride.moving;
  return posture;
}

// Where the view shows it, the body moves across over the feet that are down.
void Carriage::ShiftWeight(const Gait& gait, const Stride& stride,
                           float seconds, Posture& posture) noexcept {
  const Vec2 across = Perpendicular(Normalized(plan_->heading));
  float support = 0;
  for (int leg = 0; leg < std::ssize(plan_->legs); ++leg) {
    if (gait.feet()[leg].planted) {
      support += Dot(plan_->legs[leg].hip - plan_->centre, across);
    }
  }
  sway_.frequency = kRideFrequency * stride.cadence / 2;
  sway_.Step(kWeightShift * support / static_cast<float>(plan_->legs.size()),
             seconds);
  posture.sway = across * sway_.value;
}

// At a walk the body vaults over its legs. At a run it sinks onto whichever are
// down, and leaps between them.
void Carriage::RideEnd(const Gait& gait, const Stride& stride, float seconds,
                       const Posture& posture, bool fore) noexcept {
  const BodyPlan& plan = *plan_;
  Spring<float>& spring = fore ? front_ : rear_;
  const float unit = plan.leg_length * plan.stride_room;
  float vault = plan.walk_rise;
  float tether = HUGE_VALF;
  float load = 0;
  float knocks = 0;
  float legs = 0;
  for (int index = 0; index < std::ssize(plan.legs); ++index) {
    const Leg& leg = plan.legs[index];
    if (plan.build == Build::kQuadruped && leg.fore != fore) continue;
    const Foot& foot = gait.feet()[index];
    if (plan.build != Build::kSprawling) {
      const float clearance = Clearance(plan, leg, posture.feet[index]);
      vault = std::min(vault, clearance);
      if (foot.planted) {
        tether = std::min(tether, clearance + kTetherSlack * unit);
      }
    }
    const float progress = StanceProgress(gait.Offset(index, stride), stride);
    if (foot.planted) load += std::sin(kPi * std::clamp(progress, 0.0F, 1.0F));
    if (foot.just_landed) ++knocks;
    ++legs;
  }
  const float per_pair = 2 / std::max(legs, 2.0F);
  const float give = plan.build == Build::kSprawling ? 0.55F : 1;
  const float bound =
      (kRunningLeap - (kRunningLeap + kRunningSink) * load * per_pair) * unit *
      give;
  const float ride =
      std::lerp(vault, std::min(plan.walk_rise - 0.02F * unit + bound, tether),
                stride.running) -
      style_.crouch * plan.leg_length;

  spring.frequency =
      kRideFrequency * stride.cadence * (1 + 0.5F * stride.running);
  spring.velocity -= kLandingKnock * unit * stride.cadence * knocks * per_pair *
                     std::lerp(0.3F, 1.0F, stride.moving) * style_.bounce;
  spring.Step(std::lerp(plan.stand_rise, ride, stride.moving), seconds);
}

}  // namespace gambol
