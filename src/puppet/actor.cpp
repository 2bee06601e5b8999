#include "puppet/actor.h"

namespace gambol {
namespace {

constexpr float kFlipSeconds = 0.3F;
constexpr float kFlipHop = 0.035F;  // Of its height.
// It brakes this many times harder to turn round than to stop.
constexpr float kTurningBrake = 3;

// The way that the picture walks: 1 unless that is to the left.
float DrawnDirection(const BodyPlan& plan) {
  return plan.heading.x < 0 ? -1 : 1;
}

// Seen from above or end on, the ground is the picture's own plane.
bool SeesGroundEdgeOn(const BodyPlan& plan) {
  return !plan.from_above && !plan.end_on;
}

}  // namespace

Actor::Actor(const Puppet& puppet, float scale)
    : puppet_(&puppet),
      animator_(puppet),
      footing_(puppet, animator_.plan()),
      where_{.across = scale, .scale = scale},
      direction_(DrawnDirection(animator_.plan())),
      wanted_direction_(direction_) {}

void Actor::Place(Vec2 at) noexcept {
  x_ = at.x;
  if (ground_.line.empty()) ground_.shift = at.y;
  Locate();
  footing_.Seat(animator_.gait(), ground_, where_);
  Locate();
}

void Actor::StandOn(Ground ground) noexcept {
  if (!SeesGroundEdgeOn(plan())) return;
  ground_ = ground;
  ground_moved_ = true;
}

void Actor::Face(float direction) noexcept {
  if (direction != 0 && plan().heading.x != 0) {
    wanted_direction_ = direction > 0 ? 1 : -1;
  }
}

void Actor::Tick(float velocity, float seconds, bool posed) noexcept {
  Face(velocity);
  const bool held = wanted_direction_ != direction_ || turning();
  const Stride stride =
      held ? animator_.Approach(0, kTurningBrake * seconds)
           : animator_.Approach(std::abs(velocity) / scale(), seconds);
  speed_ = stride.speed * scale();
  if (held && speed_ == 0) Turn(seconds);

  if (!posed) {
    animator_.gait().Step(stride, seconds);
    Travel(stride, seconds);
    return;
  }
  std::optional<Vec2> seen;
  if (look_at_ && !turning()) {
    const Vec2 offset = *look_at_ - position();
    seen = plan().anchor + Vec2{offset.x / where_.across, offset.y / scale()};
  }
  animator_.LookAt(seen);
  Posture& posture = animator_.Prepare(stride, seconds);
  Travel(stride, seconds);
  if (SeesGroundEdgeOn(plan())) footing_.Fit(where_, posture);
  posture.gesture = Layered(posture.gesture, added_, 1);
  animator_.Fit(seconds);
}

void Actor::Turn(float seconds) noexcept {
  if (!turning()) {
    direction_ = wanted_direction_;
    turning_ = 1;
  }
  turning_ = std::max(turning_ - seconds / kFlipSeconds, 0.0F);
  Locate();
  footing_.Seat(animator_.gait(), ground_, where_);
}

void Actor::Travel(const Stride& stride, float seconds) noexcept {
  Gait& gait = animator_.gait();
  const double step = (gait.travelled() - travelled_) * scale();
  travelled_ = gait.travelled();
  x_ += step * std::abs(plan().heading.x) * direction_;
  ground_.shift += static_cast<float>(step) * plan().heading.y;
  where_.x = static_cast<float>(x_);
  footing_.Step(gait, stride, ground_, where_, seconds);
  if (ground_moved_ && stride.moving < 1) {
    footing_.Check(ground_, where_, gait);
  }
  ground_moved_ = false;
  Locate();
}

void Actor::Locate() noexcept {
  const float width = turning() ? std::cos(kPi * turning_) : 1;
  where_.x = static_cast<float>(x_);
  where_.across = scale() * direction_ * DrawnDirection(plan()) * width;
  const float hop = kFlipHop * plan().height * 4 * turning_ * (1 - turning_);
  y_ = SeesGroundEdgeOn(plan()) ? footing_.level() - hop * scale()
                                : ground_.shift;
  // With no legs to tilt it, the paper itself follows the slope.
  shear_ = animator_.gait().feet().empty() ? footing_.slope() : 0;
}

Vec2 Actor::Print(int leg) const noexcept {
  const Vec2 sole = animator_.gait().feet()[leg].place +
                    Vec2{0, plan().legs[leg].sole.depth()};
  Vec2 print = ToWorld(sole);
  if (SeesGroundEdgeOn(plan())) print.y += footing_.height(leg) - y_;
  return print;
}

bool Actor::IsPlanted(int leg) const noexcept {
  return animator_.gait().feet()[leg].planted && !turning();
}

void Actor::PlaceMesh(std::span<Vec2> positions) const noexcept {
  PlaceVertices(*puppet_, animator_.pose(), positions);
  const float anchor = plan().anchor.x;
  const float width = animator_.width();
  for (Vec2& point : positions) {
    point = ToWorld({anchor + (point.x - anchor) * width, point.y});
  }
}

}  // namespace gambol
