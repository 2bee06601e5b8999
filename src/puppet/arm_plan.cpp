#include "puppet/arm_plan.h"

#include "puppet/extent.h"

namespace gambol {
namespace {

// Of an arm's length. A hand this near a prop is holding it.
constexpr float kGripDistance = 0.15F;

// A shoulder is strained only for a moment, so it may exceed its play.
constexpr float kBriefStrain = 3;

// Of its length. So wide an arm was cut with half the body, and hardly turns.
constexpr float kLumpyArm = 1.2F;
constexpr float kLadenArm = 0.9F;    // Likewise, with something that it holds.
constexpr float kChunkyArm = 0.55F;  // Likewise; in pixel art it cannot bend.
constexpr float kLumpsRange = Radians(12);

// Of an arm's length: how far out from the spine it hangs at the body's side.
constexpr float kFlankingArm = 0.2F;
constexpr float kBroadProp =
    0.62F;  // Its width over its length, as a shield's.

constexpr float kAkimbo = Radians(55);  // An elbow's least bend, hand on hip.
constexpr float kMostOverhang = 0.35F;  // Of an arm's length.

// An arm is held out, and not gesturing, if it is this straight and no higher.
constexpr float kStraightElbow = Radians(32);
constexpr float kHighestHeldOut = Radians(115);
constexpr float kEasyHang = Radians(32);  // From straight down.

// For each view: how much it counts to strike with the arm that is further
// ahead, which need not cross the chest.
constexpr std::array<float, kViewNames.size()> kLeadingArm{1, 4, 10, 10, 1};

float BoneLength(const Bone& bone) { return Distance(bone.pivot, bone.tip); }

bool IsSlender(const Bone& prop) {
  float length = 0;
  for (const Vec2 end : prop.hull) {
    for (const Vec2 other : prop.hull) {
      length = std::max(length, Distance(end, other));
    }
  }
  return GirthOf(prop) < kBroadProp * length;
}

// A model sheet shows its arms held out straight, which no one walks with.
float Settling(const Puppet& puppet, const BodyPlan& plan, const Limb& limb) {
  const auto is_held = [&](const Limb& other) {
    return other.kind == LimbKind::kProp &&
           limb.Has(puppet.bones[other.first_bone].parent);
  };
  const Bone& upper = puppet.bones[limb.first_bone];
  const Bone& lower = puppet.bones[limb.first_bone + 1];
  const Vec2 along = lower.tip - upper.pivot;
  const float raised = AngleBetween(along, {0, 1});
  const bool held_out =
      along.x * (upper.pivot.x - plan.centre.x) > 0 &&
      std::abs(raised) < kHighestHeldOut &&
      std::abs(AngleBetween(upper.tip - upper.pivot, lower.tip - lower.pivot)) <
          kStraightElbow;
  if (puppet.view == View::kSide || plan.build != Build::kBiped || !held_out ||
      std::ranges::any_of(puppet.limbs, is_held)) {
    return 0;
  }
  // It comes to rest on a broad belly sooner.
  const Extent body = ExtentOf(puppet, IsBody);
  const float belly =
      along.x > 0 ? body.high.x - upper.pivot.x : upper.pivot.x - body.low.x;
  const float hang =
      std::max(kEasyHang,
               std::asin(std::clamp(
                   (belly + GirthOf(lower) / 2) / Length(along), 0.0F, 1.0F)));
  return std::copysign(std::clamp(std::abs(raised) - hang, 0.0F, limb.play),
                       raised);
}

Arm ReadArm(const Puppet& puppet, const BodyPlan& plan, int index) {
  const Limb& limb = puppet.limbs[index];
  const Bone& upper = puppet.bones[limb.first_bone];
  const Vec2 hand = puppet.bones[limb.first_bone + 1].tip;
  Arm arm{.limb = index,
          .upper_bone = limb.first_bone,
          .side = limb.side,
          .hinge = MeasureHinge(upper.pivot, upper.tip, hand),
          .raising = -plan.facing,
          .range = std::min(kBriefStrain * limb.play, 2 * kPi)};
  const Vec2 chest = puppet.bones[puppet.limbs[0].last_bone()].tip;
  const auto depth = [&](int of) {
    return std::ranges::find(puppet.stamps, of, &Stamp::limb);
  };
  arm.behind = depth(index) < depth(0);
  arm.flanks = SeenEndOn(puppet.view) || (puppet.view == View::kThreeQuarter &&
                                          (arm.behind || std::abs(upper.pivot.x - chest.x) > kFlankingArm * arm.hinge.reach()));
  if (arm.flanks) {
    arm.raising = upper.pivot.x < chest.x ? 1 : -1;
  }
  if (GirthOf(upper) > kLumpyArm * arm.hinge.reach()) {
    arm.range = std::min(arm.range, kLumpsRange);
  }
  const Extent head =
      ExtentOf(puppet, [](LimbKind kind) { return kind == LimbKind::kHead; });
  arm.overhung = (arm.raising < 0 ? head.high.x - upper.pivot.x
                                  : upper.pivot.x - head.low.x) >
                 kMostOverhang * arm.hinge.reach();
  arm.settling = Settling(puppet, plan, limb);
  const float droop =
      Normalized(Rotated(upper.tip - upper.pivot, arm.settling)).y;
  // An arm folded across the body would have to be turned inside out to swing.
  const float fold =
      plan.facing * AngleBetween(upper.tip - upper.pivot, hand - upper.tip);
  arm.freedom = SmoothStep(0.3F, 0.9F, droop) *
                SmoothStep(Radians(60), Radians(25), fold);

  arm.freedom *= SmoothStep(Radians(30), Radians(80), arm.range);
  // A hand on the hip stays there.
  const bool is_akimbo = arm.flanks && std::abs(fold) > kAkimbo &&
      (upper.tip.x - upper.pivot.x) * arm.raising < 0 && (hand.x - upper.tip.x) * arm.raising > 0 && hand.y > upper.tip.y;
  if (is_akimbo) arm.freedom = std::min(arm.freedom, 0.2F);
  // Swung in, a fist that is all that shows of an arm would be lost.
  if (arm.flanks && limb.shown > 0) {
    arm.freedom *= std::lerp(0.2F, 1.0F, SmoothStep(0.45F, 0.6F, limb.shown));
  }
  if (plan.build == Build::kQuadruped) arm.freedom = 0;

  // Paint far past the hand is something held, whether or not it is named.
  float reach = 0;
  for (const Vec2 corner : puppet.bones[limb.first_bone + 1].hull) {
    reach = std::max(reach, Distance(corner, hand));
  }
  // Bent at the elbow, a staff that was cut with the arm would kink.
  arm.rigid =
      std::max(GirthOf(upper), GirthOf(puppet.bones[limb.first_bone + 1])) >
      (puppet.pixel_art ? kChunkyArm : kLadenArm) * arm.hinge.reach();
  arm.freedom *=
      SmoothStep(2.4F, 1.5F, reach / std::max(arm.hinge.lower, 1.0F));

  for (const Limb& other : puppet.limbs) {
    if (other.kind != LimbKind::kProp) continue;
    const Bone& prop = puppet.bones[other.first_bone];
    // A prop's joints run from its grip, so a second hand may be either side.
    const Vec2 butt = prop.pivot * 2 - prop.tip;
    const Vec2 nearest =
        Lerp(butt, prop.tip, NearestOnSegment(hand, butt, prop.tip));
    if (limb.Has(prop.parent)) {
      if (arm.prop_bone == kNoBone ||
          BoneLength(prop) > BoneLength(puppet.bones[arm.prop_bone])) {
        arm.prop_bone = other.first_bone;
        arm.wields = IsSlender(prop);
      }
      arm.freedom *= 1 - SmoothStep(0, 0.5F * plan.height, BoneLength(prop));
    } else if (prop.parent > puppet.limbs[0].last_bone() &&
               Distance(hand, nearest) < kGripDistance * arm.hinge.reach()) {
      arm.grip_bone = other.first_bone;
    }
  }
  arm.rigid = arm.rigid && arm.prop_bone == kNoBone;
  arm.overhead = arm.wields && puppet.view != View::kSide &&
                 (plan.centre.x - hand.x) * plan.facing > 0 &&
                 (plan.centre.x - upper.pivot.x) * plan.facing > 0;
  return arm;
}

}  // namespace

void ReadArms(const Puppet& puppet, BodyPlan& plan) {
  for (int index = 0; index < std::ssize(puppet.limbs); ++index) {
    const Limb& limb = puppet.limbs[index];
    if (limb.kind == LimbKind::kArm && limb.bone_count >= 2) {
      plan.arms.push_back(ReadArm(puppet, plan, index));
    }
  }
  // The longest prop, else the arm that shows best on the side it strikes to.
  float best = -HUGE_VALF;
  for (int index = 0; index < std::ssize(plan.arms); ++index) {
    const Arm& arm = plan.arms[index];
    const float ahead = puppet.bones[arm.upper_bone].pivot.x * plan.facing;
    float merit = puppet.limbs[arm.limb].shown +
                  kLeadingArm[static_cast<std::size_t>(puppet.view)] * ahead /
                      plan.height +
                  arm.freedom / 2 + SmoothStep(0, kPi / 2, arm.range);
    if (arm.prop_bone != kNoBone) {
      merit += arm.wields ? 2 + 10 * BoneLength(puppet.bones[arm.prop_bone]) /
                                    plan.height
                          : 1;
    }
    if (merit > best) {
      best = merit;
      plan.striking_arm = index;
    }
  }
}

}  // namespace gambol
