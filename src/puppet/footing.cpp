#include "puppet/footing.h"

namespace gambol {
namespace {

constexpr float kRideFrequency = 4;  // Hertz.
constexpr float kSteepest = 0.8F;    // Steeper ground is a wall to a sole.
// Of a swing: a foot going up has got there by the first, so as to clear the
// edge of a stair, and one going down sets out at the second.
constexpr float kRisenBy = 0.45F;
constexpr float kSinksFrom = 0.4F;

// In leg lengths:
constexpr float kPlantedSlack = 0.03F;  // What a leg has left to stretch by.
constexpr float kSwingingSlack = 0.4F;  // The same, at the top of a swing.
constexpr float kOffGround = 0.06F;     // A foot further off steps again.

float WorldX(const BodyPlan& plan, const Whereabouts& where, float x) {
  return where.x + (x - plan.anchor.x) * where.across;
}

// The share of the way still to go that is covered as a swing goes from
// `before` to `now`.
float Catching(float before, float now, bool rising) {
  const auto done = [&](float swing) {
    return rising ? SmoothStep(0, kRisenBy, swing)
                  : SmoothStep(kSinksFrom, 1, swing);
  };
  return 1 - (1 - done(now)) / std::max(1 - done(before), 1e-3F);
}

}  // namespace

Footing::Footing(const Puppet& puppet, const BodyPlan& plan)
    : plan_(&plan),
      level_{.frequency = kRideFrequency},
      slope_{.frequency = kRideFrequency / 2} {
  if (plan.locomotion != Locomotion::kWalk) return;
  for (const Leg& leg : plan.legs) {
    const Bone& last = puppet.bones[puppet.limbs[leg.limb].last_bone()];
    soles_.push_back({.toe = last.tip.x - leg.ankle.x});
  }
}

// A foot that straddles the edge of a stair stands on the higher tread.
Ground::Spot Footing::Under(int leg, Vec2 place, const Ground& ground,
                            const Whereabouts& where) const noexcept {
  const float x = WorldX(*plan_, where, place.x);
  Ground::Spot spot = ground.At(x);
  spot.slope = std::clamp(spot.slope, -kSteepest, kSteepest);
  if (const float toe = soles_[leg].toe * where.across; toe != 0) {
    spot.y = std::min(spot.y, ground.At(x + toe).y - spot.slope * toe);
  }
  return spot;
}

// Two legs hold a body upright; any other lies along the ground.
float Footing::BodySlope(const Ground& ground,
                         const Whereabouts& where) const noexcept {
  if (plan_->build == Build::kBiped) return 0;
  const float half = plan_->width * where.scale / 3;
  return std::clamp(
      (ground.At(where.x + half).y - ground.At(where.x - half).y) / (2 * half),
      -kSteepest, kSteepest);
}

void Footing::Seat(const Gait& gait, const Ground& ground,
                   const Whereabouts& where) noexcept {
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    soles_[leg].spot = Under(leg, gait.feet()[leg].place, ground, where);
  }
  // So long a step leaves the springs at rest on their targets.
  constexpr float kAges = 1e5F;
  Ride(gait, ground, where, kAges);
  level_.velocity = slope_.velocity = 0;
}

void Footing::Step(const Gait& gait, const Stride& stride, const Ground& ground,
                   const Whereabouts& where, float seconds) noexcept {
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    const Foot& foot = gait.feet()[leg];
    Print& sole = soles_[leg];
    if (foot.just_landed) {
      sole.spot = Under(leg, foot.place, ground, where);
    } else if (!foot.planted) {
      const Ground::Spot due =
          Under(leg, gait.NextPlace(leg, stride), ground, where);
      const float share = Catching(sole.swing, foot.swing, due.y < sole.spot.y);
      sole.spot = {std::min(std::lerp(sole.spot.y, due.y, share),
                            Under(leg, foot.place, ground, where).y),
                   std::lerp(sole.spot.slope, due.slope, share)};
    }
    sole.swing = foot.swing;
  }
  Ride(gait, ground, where, seconds);
}

void Footing::Ride(const Gait& gait, const Ground& ground,
                   const Whereabouts& where, float seconds) noexcept {
  slope_.Step(BodySlope(ground, where), seconds);
  if (soles_.empty()) {
    level_.Step(ground.At(where.x).y, seconds);
    return;
  }
  const float length = plan_->leg_length * where.scale;
  float sum = 0;
  float highest = -HUGE_VALF;  // That the body can be, with every foot reached.
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    const float hip = WorldX(*plan_, where, plan_->legs[leg].hip.x) - where.x;
    const float y = soles_[leg].spot.y - slope_.value * hip;
    const float swing = gait.feet()[leg].swing;
    const float slack =
        kPlantedSlack + kSwingingSlack * 4 * swing * (1 - swing);
    sum += y;
    highest = std::max(highest, y - slack * length);
  }
  const float mean = sum / static_cast<float>(soles_.size());
  level_.Step(std::max(mean, highest), seconds);
  level_.value = std::max(level_.value, highest - kPlantedSlack * length);
}

void Footing::Check(const Ground& ground, const Whereabouts& where,
                    Gait& gait) const noexcept {
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    const Foot& foot = gait.feet()[leg];
    if (foot.planted && !foot.dislodged &&
        std::abs(Under(leg, foot.place, ground, where).y - height(leg)) >
            kOffGround * plan_->leg_length * where.scale) {
      gait.Dislodge(leg);
    }
  }
}

void Footing::Fit(const Whereabouts& where, Posture& posture) const noexcept {
  if (soles_.empty()) return;
  const float mirror = where.across / where.scale;
  posture.tilt += std::atan(slope() * mirror) * plan_->facing;
  for (int leg = 0; leg < std::ssize(soles_); ++leg) {
    posture.feet[leg].place.y += (height(leg) - level()) / where.scale;
    posture.feet[leg].incline = std::atan(soles_[leg].spot.slope * mirror);
  }
}

}  // namespace gambol
