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
constexpr float kStoutArm = 0.45F;   // Likewise in any art, if all of it is.
constexpr float kLeastLump = 0.12F;  // Of the height. A paw is smaller.
constexpr float kLumpsRange = Radians(12);

// Of an arm's length: how far out from the spine it hangs at the body's side.
constexpr float kFlankingArm = 0.2F;
// Its width over its length, as a shield's.
constexpr float kBroadProp = 0.62F;

constexpr float kAkimbo = Radians(55);  // An elbow's least bend, hand on hip.
constexpr float kBusy = 0.2F;           // The freedom of such an arm.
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

// Where it hangs, in depth and against the body and head.
void ReadPlace(const Puppet& puppet, Arm& arm) {
  const float shoulder = puppet.bones[arm.upper_bone].pivot.x;
  const float out = shoulder - puppet.bones[puppet.limbs[0].last_bone()].tip.x;
  const float reach = arm.hinge.reach();
  arm.behind = IsBehindBody(puppet, arm.limb);
  arm.flanks = SeenEndOn(puppet.view) ||
               (puppet.view == View::kThreeQuarter &&
                (arm.behind || std::abs(out) > kFlankingArm * reach));
  if (arm.flanks) arm.raising = out < 0 ? 1 : -1;
  const Extent head =
      ExtentOf(puppet, [](LimbKind kind) { return kind == LimbKind::kHead; });
  const float overhang =
      arm.raising < 0 ? head.high.x - shoulder : shoulder - head.low.x;
  arm.overhung = overhang > kMostOverhang * reach;
}

// As in Arm, but for any prop.
float Freedom(const Puppet& puppet, const BodyPlan& plan, const Arm& arm) {
  if (plan.build == Build::kQuadruped) return 0;
  const Bone& lower = puppet.bones[arm.upper_bone + 1];
  const Vec2 to_elbow = lower.pivot - puppet.bones[arm.upper_bone].pivot;
  const Vec2 to_hand = lower.tip - lower.pivot;
  const float droop = Normalized(Rotated(to_elbow, arm.settling)).y;
  // An arm folded across the body would have to be turned inside out to swing.
  const float fold = plan.facing * AngleBetween(to_elbow, to_hand);
  float freedom = SmoothStep(0.3F, 0.9F, droop) *
                  SmoothStep(Radians(60), Radians(25), fold) *
                  SmoothStep(Radians(30), Radians(80), arm.range);

  const bool is_akimbo = arm.flanks && std::abs(fold) > kAkimbo &&
                         to_elbow.x * arm.raising < 0 &&
                         to_hand.x * arm.raising > 0 && to_hand.y > 0;
  if (is_akimbo) freedom = std::min(freedom, kBusy);
  // Swung in, a fist that is all that shows of an arm would be lost.
  const float shown = puppet.limbs[arm.limb].shown;
  if (arm.flanks && shown > 0) {
    freedom *= std::lerp(kBusy, 1.0F, SmoothStep(0.45F, 0.6F, shown));
  }
  // Paint far past the hand is something held, whether or not it is named.
  float reach = 0;
  for (const Vec2 corner : lower.hull) {
    reach = std::max(reach, Distance(corner, lower.tip));
  }
  return freedom *
         SmoothStep(2.4F, 1.5F, reach / std::max(arm.hinge.lower, 1.0F));
}

void ReadProps(const Puppet& puppet, const BodyPlan& plan, Arm& arm) {
  const Limb& limb = puppet.limbs[arm.limb];
  const Vec2 hand = puppet.bones[arm.upper_bone + 1].tip;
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
}

Arm ReadArm(const Puppet& puppet, const BodyPlan& plan, int index) {
  const Limb& limb = puppet.limbs[index];
  const Bone& upper = puppet.bones[limb.first_bone];
  const Bone& lower = puppet.bones[limb.first_bone + 1];
  Arm arm{.limb = index,
          .upper_bone = limb.first_bone,
          .side = limb.side,
          .hinge = MeasureHinge(upper.pivot, upper.tip, lower.tip),
          .raising = -plan.facing,
          .range = std::min(kBriefStrain * limb.play, 2 * kPi),
          .settling = Settling(puppet, plan, limb)};
  if (GirthOf(upper) >
      std::max(kLumpyArm * arm.hinge.reach(), kLeastLump * plan.height)) {
    arm.range = std::min(arm.range, kLumpsRange);
  }
  ReadPlace(puppet, arm);
  arm.freedom = Freedom(puppet, plan, arm);
  ReadProps(puppet, plan, arm);
  // Bent at the elbow, a stout arm would crumple, and a staff that was cut with
  // the arm would kink.
  const auto [thinner, thicker] = std::minmax(
      {GirthOf(upper) / arm.hinge.reach(), GirthOf(lower) / arm.hinge.reach()});
  arm.rigid = arm.prop_bone == kNoBone &&
              (thinner > kStoutArm ||
               thicker > (puppet.pixel_art ? kChunkyArm : kLadenArm));
  arm.overhead = arm.wields && puppet.view != View::kSide &&
                 (plan.centre.x - lower.tip.x) * plan.facing > 0 &&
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
