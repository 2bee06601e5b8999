#include "puppet/gait.h"

namespace gambol {
namespace {

// Leg lengths. A foot nearer than this to where it would land stays put.
constexpr float kSettledDistance = 0.03F;
// Leg lengths behind home. The body waits for a foot that trails by more.
constexpr float kMaxTrail = 0.45F;
// At speed, a foot this far through its swing no longer holds others down,
// which is where the flight phase comes from.
constexpr float kNearlyDown = 0.66F;
// Of a swing. A foot held back for longer than this waits for its next turn.
constexpr float kLatestLift = 0.5F;

double Wrapped(double phase) { return phase - std::floor(phase); }

}  // namespace

float LandingPhase(const Leg& leg, const Stride& stride) noexcept {
  // Neighbours in a row must leave each other the time to swing.
  const bool crowded = leg.neighbours.size() > 1;
  const float swing = std::min(1.02F * (1 - stride.duty), 0.5F);
  const float lag = crowded ? std::max(stride.lag, swing) : stride.lag;
  return static_cast<float>(leg.rank) * lag +
         (leg.side == Side::kFar ? stride.pair_lag : 0);
}

Gait::Gait(const BodyPlan& plan) : plan_(&plan) {
  if (plan.locomotion != Locomotion::kWalk) return;
  for (const Leg& leg : plan.legs) {
    feet_.push_back({.place = leg.stand});
    tracks_.push_back({.left_at = leg.stand});
  }
}

void Gait::Step(const Stride& stride, float seconds) noexcept {
  const int count = static_cast<int>(feet_.size());
  bool at_rest = stride.speed == 0;
  for (int leg = 0; leg < count; ++leg) {
    feet_[leg].just_landed = false;
    at_rest = at_rest && IsSettled(leg, stride);
  }
  if (at_rest) {
    // Ready for the first leg to lift, so that a start is prompt.
    phase_ = Wrapped(stride.duty);
    return;
  }
  const float cycles = stride.cadence * seconds;
  phase_ = Wrapped(phase_ + cycles);
  Advance(stride, seconds);
  for (int leg = 0; leg < count; ++leg) {
    if (feet_[leg].planted) {
      feet_[leg].place = Footprint(leg);
    } else {
      Swing(leg, stride, cycles);
    }
  }
  for (int leg = 0; leg < count; ++leg) LiftIfDue(leg, stride, cycles);
}

float Gait::Offset(int leg, const Stride& stride) const noexcept {
  const Vec2 heading = plan_->heading;
  return Dot(feet_[leg].place - Home(leg, stride), heading) /
         Dot(heading, heading);
}

Vec2 Gait::Home(int leg, const Stride& stride) const noexcept {
  return Lerp(plan_->legs[leg].stand, plan_->legs[leg].home, stride.moving);
}

Vec2 Gait::Footprint(int leg) const noexcept {
  const Track& track = tracks_[leg];
  return track.left_at -
         plan_->heading * static_cast<float>(travelled_ - track.left_after);
}

// Where home will be when the foot lands, plus the lead.
Vec2 Gait::Landing(int leg, const Stride& stride,
                   float cycles_ahead) const noexcept {
  return Home(leg, stride) +
         plan_->heading * (stride.length() * cycles_ahead + stride.lead());
}

bool Gait::IsSettled(int leg, const Stride& stride) const noexcept {
  return feet_[leg].planted && !feet_[leg].dislodged &&
         Distance(feet_[leg].place, Landing(leg, stride, 1 - stride.duty)) <
             kSettledDistance * plan_->leg_length * Length(plan_->heading);
}

bool Gait::MayLift(int leg, const Stride& stride) const noexcept {
  const float counts_until = stride.duty < 0.52F ? kNearlyDown : 1;
  const auto is_up = [&](const Foot& foot) {
    return !foot.planted && foot.swing < counts_until;
  };
  const auto neighbour_is_up = [&](int other) {
    // In a gallop the two of a pair mean to leap together.
    const bool in_step = plan_->legs[other].side != plan_->legs[leg].side &&
                         stride.pair_lag < 1 - stride.duty &&
                         stride.pair_lag < 0.5F;
    return is_up(feet_[other]) && !in_step;
  };
  return std::ranges::none_of(plan_->legs[leg].neighbours, neighbour_is_up) &&
         2 * std::ranges::count_if(feet_, is_up) < std::ssize(feet_);
}

void Gait::Advance(const Stride& stride, float seconds) noexcept {
  const float step = stride.speed * seconds;
  const float max_trail =
      std::max(kMaxTrail * plan_->leg_length,
               1.1F * (stride.stroke() - stride.lead()) + step);
  float allowed = step;
  for (int leg = 0; leg < std::ssize(feet_); ++leg) {
    if (feet_[leg].planted) {
      allowed = std::min(allowed, max_trail + Offset(leg, stride));
    }
  }
  travelled_ += std::max(allowed, 0.0F);
}

void Gait::Swing(int leg, const Stride& stride, float cycles) noexcept {
  Foot& foot = feet_[leg];
  Track& track = tracks_[leg];
  foot.swing += cycles / track.swing_cycles;
  // Past 1, this is the part of the step that it has already been down for.
  const Vec2 landing = NextPlace(leg, stride);
  foot.place = Lerp(Footprint(leg), landing, SmoothStep(0, 1, foot.swing));
  if (foot.swing >= 1) {
    foot = {.place = landing, .just_landed = true};
    track = {.left_at = landing, .left_after = travelled_};
  }
}

void Gait::LiftIfDue(int leg, const Stride& stride, float cycles) noexcept {
  Foot& foot = feet_[leg];
  const float swing = 1 - stride.duty;
  const auto since_turn = static_cast<float>(
      Wrapped(phase_ - LandingPhase(plan_->legs[leg], stride) + swing));
  if (!foot.planted || since_turn > kLatestLift * swing ||
      IsSettled(leg, stride) || !MayLift(leg, stride)) {
    return;
  }
  // A late foot hurries, so that it lands in its turn all the same.
  const float in_air = std::min(since_turn, cycles);
  tracks_[leg].swing_cycles = swing - since_turn + in_air;
  foot.planted = false;
  foot.lifted_from = Offset(leg, stride) + stride.length() * in_air;
  Swing(leg, stride, in_air);
}

}  // namespace gambol
