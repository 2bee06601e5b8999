#include "puppet/limb_posing.h"

namespace gambol {
namespace {

// Lifting converges in a few rounds.
constexpr int kLiftRounds = 6;
constexpr float kStraightDown = 0.4F;        // A slope from the vertical.
constexpr float kMaxLiftTurn = Radians(14);  // A round.

void Aim(const Bone& bone, Vec2 from, Vec2 to, BonePose& pose) {
  pose = {.position = from,
          .angle = AngleBetween(bone.tip - bone.pivot, to - from)};
}

void TurnAboutRoot(const Limb& limb, float turn, Pose& pose) {
  const Vec2 root = pose[limb.first_bone].position;
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    pose[bone].position = root + Rotated(pose[bone].position - root, turn);
    pose[bone].angle += turn;
  }
}

}  // namespace

void Hang(const Puppet& puppet, int bone, float turn, Pose& pose) noexcept {
  const Bone& rest = puppet.bones[bone];
  const BonePose& parent = pose[rest.parent];
  pose[bone] = {
      .position = Carry(puppet.bones[rest.parent], parent, rest.pivot),
      .angle = parent.angle + turn};
}

void Reach(const Puppet& puppet, int upper_bone, const Hinge& hinge, Vec2 root,
           Vec2 end, Pose& pose) noexcept {
  const float span = std::clamp(
      Distance(root, end), std::abs(hinge.upper - hinge.lower), hinge.reach());
  root = end - Normalized(end - root) * span;
  const Vec2 knee = SolveKnee(hinge, root, end);
  Aim(puppet.bones[upper_bone], root, knee, pose[upper_bone]);
  Aim(puppet.bones[upper_bone + 1], knee, end, pose[upper_bone + 1]);
}

void LiftOutOfGround(const Puppet& puppet, const Limb& limb, float floor,
                     Pose& pose) noexcept {
  const Vec2 root = pose[limb.first_bone].position;
  const float most = std::min(kMaxLiftTurn, limb.play / kLiftRounds);
  const float middle =
      Carry(puppet.bones[0], pose[0],
            Lerp(puppet.bones[0].pivot, puppet.bones[0].tip, 0.5F))
          .x;
  for (int round = 0; round < kLiftRounds; ++round) {
    Vec2 lowest{0, floor};
    for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
      const Vec2 point = LowestPoint(puppet.bones[bone], pose[bone]);
      if (point.y > lowest.y) lowest = point;
    }
    if (lowest.y <= floor) return;

    Vec2 lever = lowest - root;
    // What hangs nearly straight down goes outwards, and not under the body.
    if (std::abs(lever.x) < kStraightDown * lever.y) {
      lever.x = std::copysign(kStraightDown * lever.y, root.x - middle);
    }
    const float turn =
        std::clamp(-(lowest.y - floor) * lever.x /
                       (lever.x * lever.x + 0.1F * lever.y * lever.y + 1),
                   -most, most);
    TurnAboutRoot(limb, turn, pose);
  }
}

void SagToGround(const Puppet& puppet, const Limb& limb, float floor,
                 float most, Pose& pose) noexcept {
  if (most <= 0) return;
  const Bone& last = puppet.bones[limb.last_bone()];
  const Vec2 lever = Carry(last, pose[limb.last_bone()], last.tip) -
                     pose[limb.first_bone].position;
  float lowest = -HUGE_VALF;
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    // The root's own paint may already lie on the ground.
    if (bone > limb.first_bone || limb.bone_count == 1) {
      lowest = std::max(lowest, LowestPoint(puppet.bones[bone], pose[bone]).y);
    }
  }
  const float room =
      std::max(floor - lowest, 0.0F) / std::max(Length(lever), 1.0F);
  const float limit = std::min({most, room, limb.play});
  TurnAboutRoot(limb, std::clamp(AngleBetween(lever, {0, 1}), -limit, limit),
                pose);
}

}  // namespace gambol
