#include "puppet/pose.h"

#include <optional>

namespace gambol {

namespace {

// A crease deeper than this many half-widths would show as a spike.
constexpr float kLeastMitreCosine = 0.6F;

// The inside of a bent joint has to reach the crease where its two edges meet,
// which is further out than the limb is wide. This is by how much more than in
// the picture.
class Mitre {
 public:
  Mitre(const Bone& parent, const Bone& bone, float turn) {
    const Vec2 arriving = Normalized(parent.tip - parent.pivot);
    const Vec2 leaving = Normalized(bone.tip - bone.pivot);
    along_ = arriving + leaving;
    drawn_ = Crease(AngleBetween(arriving, leaving));
    turned_ = Crease(drawn_.bend + turn);
    mirrored_ = Crease(drawn_.bend - turn);
  }

  [[nodiscard]] float At(Vec2 offset, bool mirrored) const {
    const float side = Cross(along_, offset);
    return (mirrored ? mirrored_ : turned_).DepthOn(side) /
           drawn_.DepthOn(side);
  }

 private:
  struct Crease {
    Crease() = default;
    explicit Crease(float angle)
        : bend(angle),
          depth(1 / std::max(std::cos(angle / 2), kLeastMitreCosine)) {}
    [[nodiscard]] float DepthOn(float side) const {
      return bend * side > 0 ? depth : 1;
    }
    float bend = 0;
    float depth = 1;
  };

  Vec2 along_;
  Crease drawn_;
  Crease turned_;
  Crease mirrored_;
};

// Places the vertices of one bone, with its trigonometry done once.
class Carrier {
 public:
  Carrier(const Puppet& puppet, const Pose& pose, int index)
      : bone_(puppet.bones[index]),
        own_(pose[index]),
        cosine_(std::cos(own_.angle)),
        sine_(std::sin(own_.angle)) {
    if (bone_.parent == kNoBone) return;
    const Bone& parent = puppet.bones[bone_.parent];
    unturned_ = pose[bone_.parent];
    unturned_.position = Carry(parent, unturned_, bone_.pivot);
    turn_ = std::remainder(own_.angle - unturned_.angle, 2 * kPi);
    if (parent.tip == bone_.pivot) mitre_.emplace(parent, bone_, turn_);
  }

  [[nodiscard]] Vec2 Place(const Vertex& vertex) const {
    const Vec2 offset = vertex.rest - bone_.pivot;
    const float weight = vertex.weight;
    if (weight >= 1 || bone_.parent == kNoBone) {
      const Vec2 scaled{offset.x * own_.scale.x, offset.y * own_.scale.y};
      return own_.position + (scaled * cosine_ + Perpendicular(scaled) * sine_);
    }
    BonePose followed{
        .position = Lerp(unturned_.position, own_.position, weight),
        .angle = unturned_.angle + turn_ * weight,
        .scale = Lerp(unturned_.scale, own_.scale, weight)};
    if (mitre_) {
      const float nearness = 1 - std::abs(2 * weight - 1);
      const float reach = mitre_->At(offset, std::signbit(followed.scale.x));
      followed.scale =
          followed.scale * std::lerp(1.0F, reach, nearness * nearness);
    }
    return Carry(bone_, followed, vertex.rest);
  }

 private:
  const Bone& bone_;
  const BonePose& own_;
  float cosine_;
  float sine_;
  BonePose unturned_;  // As it would be if it only rode its parent.
  float turn_ = 0;
  std::optional<Mitre> mitre_;
};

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
  const std::vector<Vertex>& vertices = puppet.vertices;
  for (std::size_t i = 0; i < vertices.size();) {
    const int bone = vertices[i].bone;
    const Carrier carrier(puppet, pose, bone);
    for (; i < vertices.size() && vertices[i].bone == bone; ++i) {
      positions[i] = carrier.Place(vertices[i]);
    }
  }
}

}  // namespace gambol
