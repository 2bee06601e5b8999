#include "puppet/pose.h"

namespace gambol {

namespace {

// A crease deeper than this many half-widths would show as a spike.
constexpr float kLeastMitreCosine = 0.6F;

// The inside of a bent joint has to reach the crease where its two edges meet,
// which is further out than the limb is wide. This is by how much more than in
// the picture.
float Mitre(const Bone& parent, const Bone& bone, float turn, Vec2 offset) {
  const Vec2 arriving = Normalized(parent.tip - parent.pivot);
  const Vec2 leaving = Normalized(bone.tip - bone.pivot);
  const float drawn = AngleBetween(arriving, leaving);
  const float side = Cross(arriving + leaving, offset);
  const auto depth = [&](float bend) {
    return bend * side > 0 ? 1 / std::max(std::cos(bend / 2), kLeastMitreCosine)
                           : 1;
  };
  return depth(drawn + turn) / depth(drawn);
}

}  // namespace

Pose RestPose(const Puppet& puppet) {
  Pose pose;
  pose.reserve(puppet.bones.size());
  for (const Bone& bone : puppet.bones) {
    pose.push_back({.position = bone.pivot});
  }
  for (BonePose& lid : std::span(pose).subspan(puppet.first_eyelid())) {
    lid.scale.y = 0;
  }
  return pose;
}

Vec2 Carry(const Bone& bone, const BonePose& pose, Vec2 point) noexcept {
  const Vec2 offset = point - bone.pivot;
  return pose.position +
         Rotated({offset.x * pose.scale.x, offset.y * pose.scale.y},
                 pose.angle);
}

Vec2 LowestPoint(const Bone& bone, const BonePose& pose) noexcept {
  if (bone.hull.empty()) return Carry(bone, pose, bone.tip);
  const Vec2 down{std::sin(pose.angle) * pose.scale.x,
                  std::cos(pose.angle) * pose.scale.y};
  const auto depth = [&](Vec2 corner) { return Dot(corner, down); };
  return Carry(bone, pose, std::ranges::max(bone.hull, {}, depth));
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
    if (vertex.weight >= 1 || bone.parent == kNoBone) {
      positions[i] = Carry(bone, pose[vertex.bone], vertex.rest);
      continue;
    }
    const Bone& parent = puppet.bones[bone.parent];
    BonePose unturned = pose[bone.parent];
    unturned.position = Carry(parent, unturned, bone.pivot);
    BonePose followed = Blend(unturned, pose[vertex.bone], vertex.weight);
    if (parent.tip == bone.pivot) {
      const float turn =
          std::remainder(pose[vertex.bone].angle - unturned.angle, 2 * kPi);
      const float nearness = 1 - std::abs(2 * vertex.weight - 1);
      followed.scale =
          followed.scale *
          std::lerp(
              1.0F,
              Mitre(parent, bone, std::copysign(1.0F, followed.scale.x) * turn,
                    vertex.rest - bone.pivot),
              nearness * nearness);
    }
    positions[i] = Carry(bone, followed, vertex.rest);
  }
}

}  // namespace gambol
