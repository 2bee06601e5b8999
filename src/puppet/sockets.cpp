#include "puppet/sockets.h"

#include "puppet/extent.h"

namespace gambol {

std::vector<Socket> SocketsOf(const Puppet& puppet) {
  std::vector<Socket> sockets;
  for (const Limb& limb : puppet.limbs) {
    std::string name = limb.name;
    if (limb.kind == LimbKind::kArm) {
      name += "_hand";
    } else if (limb.kind == LimbKind::kProp) {
      name += "_tip";
    } else if (limb.kind != LimbKind::kHead) {
      continue;
    }
    std::ranges::replace(name, ' ', '_');
    const Bone& bone = puppet.bones[limb.last_bone()];
    sockets.push_back(
        {name, limb.last_bone(), bone.tip, Normalized(bone.tip - bone.pivot)});
  }
  return sockets;
}

std::vector<int> StrikingBones(const Puppet& puppet, const BodyPlan& plan,
                               const Gesture& gesture) {
  std::vector<int> bones;
  if (gesture.strike > 0 && plan.striking_arm >= 0) {
    const Arm& arm = plan.arms[plan.striking_arm];
    bones.push_back(arm.upper_bone + 1);
    if (arm.prop_bone != kNoBone) bones.push_back(arm.prop_bone);
    return bones;
  }
  for (const Leg& leg : plan.legs) {
    if (gesture.step <= 0 || !leg.leads) continue;
    for (int bone = leg.thigh_bone + 1;
         bone <= puppet.limbs[leg.limb].last_bone(); ++bone) {
      bones.push_back(bone);
    }
  }
  // A pounce lands with the jaws as well as the paws; a kick keeps them back.
  if (!bones.empty() && gesture.lean < 0) return bones;
  const auto head =
      std::ranges::find(puppet.limbs, LimbKind::kHead, &Limb::kind);
  bones.push_back(
      (head == puppet.limbs.end() ? puppet.limbs[0] : *head).last_bone());
  return bones;
}

Collider ColliderOf(const Puppet& puppet, const BodyPlan& plan) {
  const Extent trunk = ExtentOf(puppet, IsTrunk);
  // A long neck or a wide hat would make an upright figure seem fat.
  Extent box = ExtentOf(puppet, IsBody);
  if (plan.build != Build::kBiped) box = trunk;
  box.low.y = trunk.low.y - plan.stand_rise;
  box.high.y = plan.from_above ? trunk.high.y : plan.anchor.y;
  const Vec2 half = box.size() / 2;
  const float radius = std::max(std::min(half.x, half.y), 0.5F);
  const Vec2 axis{std::max(half.x - radius, 0.0F),
                  std::max(half.y - radius, 0.0F)};
  return {box.centre() - axis, box.centre() + axis, radius};
}

}  // namespace gambol
