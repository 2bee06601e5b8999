#include "puppet/body_plan.h"

#include "puppet/arm_plan.h"
#include "puppet/downfall.h"
#include "puppet/extent.h"
#include "puppet/leg_plan.h"

namespace gambol {
namespace {

// Ground running towards the viewer is seen at this share of its length.
constexpr float kForeshortening = 0.22F;
// Of the height: what stands in for leg length on a body with none.
constexpr float kLeglessLegLength = 0.4F;
constexpr float kSquareOnLean = 0.6F;
constexpr float kSquat = 0.8F;          // Uprightness.
constexpr float kLeastDiagonal = 0.5F;  // The slope of a spine.
// Its length over its height. With a tail and no head, a longer body is a fish.
constexpr float kFishLength = 1.2F;
// A body of this many bones is long enough to pass a wave down.
constexpr int kSlitherBones = 3;

Vec2 HeadingFromAbove(const Puppet& puppet) {
  const Vec2 spine =
      puppet.bones[puppet.limbs[0].last_bone()].tip - puppet.bones[0].pivot;
  // The nearest of eight directions, exactly, for a game to move it along.
  const float longer = std::max({std::abs(spine.x), std::abs(spine.y), 1e-3F});
  const auto step = [&](float along) {
    return std::abs(along) < kLeastDiagonal * longer ? 0
                                                     : along / std::abs(along);
  };
  return Normalized({step(spine.x), step(spine.y)});
}

void ReadHeading(const Puppet& puppet, BodyPlan& plan) {
  plan.facing = puppet.facing == Facing::kLeft ? -1 : 1;
  plan.from_above = puppet.view == View::kTop;
  plan.square_on = SeenEndOn(puppet.view);
  plan.end_on = plan.square_on && puppet.motion.travel == Travel::kToward;
  if (plan.from_above) {
    plan.heading = HeadingFromAbove(puppet);
  } else if (plan.end_on) {
    plan.heading = {
        0, puppet.view == View::kFront ? kForeshortening : -kForeshortening};
  } else {
    plan.heading = {plan.facing, 0};
  }
  plan.ahead = plan.from_above ? plan.heading : Vec2{plan.facing, 0};
}

Locomotion ChooseLocomotion(const Puppet& puppet, const BodyPlan& plan) {
  const Locomotion asked = puppet.motion.locomotion;
  if (asked != Locomotion::kAuto && asked != Locomotion::kWalk) return asked;
  if (plan.legs.size() >= 2) return Locomotion::kWalk;
  if (asked == Locomotion::kWalk) return Locomotion::kWaddle;
  if (puppet.Has(LimbKind::kWing)) return Locomotion::kFloat;
  if (puppet.limbs[0].bone_count >= kSlitherBones &&
      !puppet.limbs[0].accordion) {
    return Locomotion::kSlither;
  }
  if (puppet.Has(LimbKind::kTail) && !puppet.Has(LimbKind::kHead) &&
      plan.width > kFishLength * plan.height) {
    return Locomotion::kFloat;
  }
  const bool is_person = puppet.Has(LimbKind::kHead) && plan.legs.empty();
  // Squat pixel art cannot rock, so it would only bob.
  const bool is_squat = puppet.pixel_art && plan.uprightness < kSquat;
  return is_person && !is_squat ? Locomotion::kWaddle : Locomotion::kHop;
}

// A gown has one, and so has a snake that rears.
bool HasWaist(const Puppet& puppet, const BodyPlan& plan) {
  const Limb& body = puppet.limbs[0];
  const Bone& top = puppet.bones[body.last_bone()];
  return plan.legs.empty() && body.bone_count > 1 && !body.accordion &&
         !puppet.pixel_art && !plan.from_above &&
         plan.locomotion != Locomotion::kFloat &&
         Normalized(top.tip - top.pivot).y < -0.5F;
}

}  // namespace

BodyPlan ReadBodyPlan(const Puppet& puppet) {
  const Extent whole = ExtentOf(puppet, [](LimbKind) { return true; });
  const Extent trunk = ExtentOf(puppet, IsTrunk);
  BodyPlan plan{.height = std::max(whole.size().y, 1.0F),
                .width = std::max(whole.size().x, 1.0F),
                .floor = whole.high.y,
                .anchor = {trunk.centre().x, whole.high.y}};
  plan.centre = plan.anchor;
  plan.leg_length = kLeglessLegLength * plan.height;
  plan.uprightness = std::lerp(
      0.3F, 1.0F,
      SmoothStep(0.8F, 1.4F, plan.height / std::max(trunk.size().x, 1.0F)));
  ReadHeading(puppet, plan);
  ReadLegs(puppet, plan);
  plan.locomotion = ChooseLocomotion(puppet, plan);
  if (plan.build == Build::kQuadruped || plan.build == Build::kSprawling) {
    plan.uprightness = 0.3F;
  }
  if (plan.from_above) plan.anchor = trunk.centre();
  if (plan.from_above || plan.locomotion == Locomotion::kFloat) {
    plan.centre = trunk.centre();
  }
  plan.has_waist = HasWaist(puppet, plan);
  if (plan.has_waist) plan.uprightness = 1;
  ChooseDownfall(puppet, plan);
  // Most of a lean forward is towards the viewer.
  if (plan.square_on) plan.uprightness *= kSquareOnLean;
  ReadArms(puppet, plan);
  return plan;
}

}  // namespace gambol
