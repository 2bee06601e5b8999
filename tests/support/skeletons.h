#pragma once

#include <string>
#include <vector>

#include "puppet/pose.h"

namespace gambol {

// Puppets of bones and hulls alone, facing right on the ground y = 0.

constexpr float kHipHeight = 100;

// Each bone's hull is the box round it, `radius` wide on every side.
inline void AddChain(Puppet& puppet, LimbKind kind, Side side, int parent,
                     const std::vector<Vec2>& joints, float radius) {
  const int first = static_cast<int>(puppet.bones.size());
  const int count = static_cast<int>(joints.size()) - 1;
  puppet.limbs.push_back({"limb " + std::to_string(puppet.limbs.size()), kind,
                          side, first, count});
  for (int i = 0; i < count; ++i) {
    const Vec2 along = Normalized(joints[i + 1] - joints[i]) * radius;
    const Vec2 across = Perpendicular(along);
    const Vec2 start = joints[i] - along;
    const Vec2 end = joints[i + 1] + along;
    puppet.bones.push_back(
        {i == 0 ? parent : first + i - 1,
         joints[i],
         joints[i + 1],
         {start - across, end - across, end + across, start + across}});
  }
}

// Pointed legs, a near and a far at each hip, or all in one row.
inline Puppet Centipede(int legs, bool in_one_row = false) {
  constexpr float kHipSpacing = 130;
  const int hips = in_one_row ? legs : legs / 2;
  Puppet puppet{.facing = Facing::kRight};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone,
           {{0, -kHipHeight},
            {kHipSpacing * static_cast<float>(hips - 1),
             -kHipHeight - (hips == 1 ? 90.0F : 0)}},
           20);
  for (int leg = 0; leg < legs; ++leg) {
    const float x = kHipSpacing * static_cast<float>(leg % hips);
    AddChain(puppet, LimbKind::kLeg, leg < hips ? Side::kNear : Side::kFar, 0,
             {{x, -kHipHeight}, {x + 9, -kHipHeight / 2}, {x, 0}}, 0);
  }
  return puppet;
}

// The limbs of Person(), in order.
enum PersonLimb { kTorso, kNearLeg, kFarLeg, kSkull, kNearArm, kFarArm, kTail };

// Upright, with flat feet 30 long, hanging arms and a tail.
inline Puppet Person() {
  Puppet puppet{.facing = Facing::kRight};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone,
           {{0, -kHipHeight}, {0, -160}}, 15);
  for (const Side side : {Side::kNear, Side::kFar}) {
    const float x = side == Side::kNear ? 8 : -8;
    AddChain(puppet, LimbKind::kLeg, side, 0,
             {{0, -kHipHeight}, {x / 2 + 2, -52}, {x, -5}, {x + 20, -5}}, 5);
  }
  AddChain(puppet, LimbKind::kHead, Side::kNear, 0, {{0, -175}, {0, -195}}, 14);
  for (const Side side : {Side::kNear, Side::kFar}) {
    AddChain(puppet, LimbKind::kArm, side, 0, {{0, -160}, {0, -128}, {6, -98}},
             4);
  }
  AddChain(puppet, LimbKind::kTail, Side::kNear, 0,
           {{-12, -105}, {-35, -110}, {-55, -125}}, 3);
  return puppet;
}

// Where the end of a limb's `bone`th bone is.
inline Vec2 TipOf(const Puppet& puppet, const Pose& pose, int limb, int bone) {
  const int index = puppet.limbs[limb].first_bone + bone;
  return Carry(puppet.bones[index], pose[index], puppet.bones[index].tip);
}

}  // namespace gambol
