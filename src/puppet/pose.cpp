#include "puppet/pose.h"

namespace gambol {

Pose RestPose(const Puppet& puppet) {
  Pose pose;
  pose.reserve(puppet.bones.size());
  for (const Bone& bone : puppet.bones)
    pose.push_back({.position = bone.pivot});
  return pose;
}

Vec2 Carry(const Bone& bone, const BonePose& pose, Vec2 point) noexcept {
  const Vec2 offset = point - bone.pivot;
  return pose.position +
         Rotated({offset.x * pose.scale.x, offset.y * pose.scale.y},
                 pose.angle);
}

Vec2 LowestPoint(const Bone& bone, const BonePose& pose) noexcept {
  Vec2 lowest = Carry(bone, pose, bone.hull.empty() ? bone.tip : bone.hull[0]);
  for (const Vec2 corner : bone.hull) {
    const Vec2 point = Carry(bone, pose, corner);
    if (point.y > lowest.y) lowest = point;
  }
  return lowest;
}

BonePose Blend(const BonePose& from, const BonePose& to, float t) noexcept {
  return {
      .position = Lerp(from.position, to.position, t),
      .angle = from.angle + std::remainder(to.angle - from.angle, 2 * kPi) * t,
      .scale = Lerp(from.scale, to.scale, t)};
}

void PlaceVertices(const Puppet& puppet, const Pose& pose,
                   std::span<Vec2> positions) noexcept {
  for (std::size_t i = 0; i < puppet.vertices.size(); ++i) {
    const Vertex& vertex = puppet.vertices[i];
    const Bone& bone = puppet.bones[vertex.bone];
    BonePose followed = pose[vertex.bone];
    if (vertex.weight < 1 && bone.parent != kNoBone) {
      BonePose unturned = pose[bone.parent];
      unturned.position =
          Carry(puppet.bones[bone.parent], unturned, bone.pivot);
      followed = Blend(unturned, followed, vertex.weight);
    }
    positions[i] = Carry(bone, followed, vertex.rest);
  }
}

}  // namespace gambol
