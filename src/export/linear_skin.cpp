#include "export/linear_skin.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gambol {
namespace {

constexpr int kMostSteps = 8;            // Into which one bend is divided.
constexpr std::size_t kMostProbes = 96;  // Vertices by which a bend is judged.
constexpr float kProbeLength = 32;       // Pixels; long, so rounding is lost.

std::string BoneName(const Puppet& puppet, int bone) {
  for (const Limb& limb : puppet.limbs) {
    if (limb.Has(bone)) {
      return limb.bone_count == 1
                 ? limb.name
                 : fmt::format("{}_{}", limb.name, bone - limb.first_bone + 1);
    }
  }
  if (bone < puppet.first_eyelid()) {
    return fmt::format("decal_{}", bone - puppet.first_decal() + 1);
  }
  return fmt::format("eyelid_{}", bone - puppet.first_eyelid() + 1);
}

class SkinFitter {
 public:
  SkinFitter(const Puppet& puppet, Vec2 anchor, std::span<const Pose> poses)
      : puppet_(puppet), probe_(puppet), poses_(poses) {
    skin_.bones.push_back({"root", kNoBone, anchor, anchor,
                           std::vector(poses.size(), BonePose{anchor})});
    const int count = static_cast<int>(puppet.bones.size());
    for (int bone = 0; bone < count; ++bone) AddJoint(bone);
    for (int bone = 0; bone < count; ++bone) AddCarrier(bone);
    skin_.weights.reserve(puppet.vertices.size());
    for (const Vertex& vertex : puppet.vertices) {
      skin_.weights.push_back(
          {{carriers_[vertex.bone], carriers_[vertex.bone]}});
    }
  }

  void FitBend(int bone, float tolerance) {
    std::vector<int> bent;
    for (int i = 0; i < std::ssize(puppet_.vertices); ++i) {
      const Vertex& vertex = puppet_.vertices[i];
      if (vertex.bone == bone && vertex.weight < 1) bent.push_back(i);
    }
    const std::size_t bone_count = skin_.bones.size();
    for (int steps = 1; steps <= kMostSteps; steps *= 2) {
      skin_.bones.resize(bone_count);
      helpers_.clear();
      for (const int i : bent) {
        skin_.weights[i] = Weigh(puppet_.vertices[i], steps);
      }
      if (steps == kMostSteps || Fits(bent, tolerance)) return;
    }
  }

  [[nodiscard]] LinearSkin Finish() { return std::move(skin_); }

 private:
  void AddJoint(int index) {
    const Bone& bone = puppet_.bones[index];
    SkinBone joint{BoneName(puppet_, index), bone.parent + 1, bone.pivot,
                   bone.tip};
    for (const Pose& pose : poses_) {
      joint.poses.push_back({pose[index].position, pose[index].angle});
    }
    skin_.bones.push_back(std::move(joint));
  }

  // A bone that squashes does so in a child, which its other children are
  // spared.
  void AddCarrier(int bone) {
    SkinBone carrier = skin_.bones[bone + 1];
    bool squashes = false;
    for (std::size_t i = 0; i < poses_.size(); ++i) {
      carrier.poses[i] = poses_[i][bone];
      squashes = squashes || carrier.poses[i].scale != Vec2{1, 1};
    }
    carriers_.push_back(squashes ? static_cast<int>(skin_.bones.size())
                                 : bone + 1);
    carrier.name += "_squash";
    carrier.parent = bone + 1;
    if (squashes) skin_.bones.push_back(std::move(carrier));
  }

  // Towards one side of a joint within a limb, whose sides bend differently;
  // zero for any other joint.
  [[nodiscard]] Vec2 Across(const Bone& bone) const {
    const Bone& parent = puppet_.bones[bone.parent];
    if (parent.tip != bone.pivot) return {};
    return Perpendicular(Normalized(Normalized(parent.tip - parent.pivot) +
                                    Normalized(bone.tip - bone.pivot)));
  }

  SkinWeights Weigh(const Vertex& vertex, int steps) {
    const Bone& bone = puppet_.bones[vertex.bone];
    const float along = vertex.weight * static_cast<float>(steps);
    const int step = static_cast<int>(along);
    const int side = Dot(Across(bone), vertex.rest - bone.pivot) < 0 ? -1 : 1;
    const auto at = [&](int level) {
      if (level == 0) return carriers_[bone.parent];
      if (level == steps) return carriers_[vertex.bone];
      const auto [found, fresh] = helpers_.try_emplace(
          {level, side}, static_cast<int>(skin_.bones.size()));
      if (fresh) AddHelper(vertex.bone, level, steps, side);
      return found->second;
    };
    return {{at(step), at(step + 1)}, along - static_cast<float>(step)};
  }

  // Its place and scale are read off three points that the puppet itself
  // places.
  void AddHelper(int index, int level, int steps, int side) {
    const Bone& bone = puppet_.bones[index];
    const Vec2 offset = Across(bone) * (2 * kProbeLength * side);
    const float weight = static_cast<float>(level) / static_cast<float>(steps);
    probe_.vertices.clear();
    for (const Vec2 step : {Vec2{}, {kProbeLength, 0}, {0, kProbeLength}}) {
      probe_.vertices.push_back({.rest = bone.pivot + offset + step,
                                 .bone = index,
                                 .weight = weight});
    }
    SkinBone helper{fmt::format("{}_bend_{}{}", BoneName(puppet_, index), level,
                                side < 0 ? 'b' : 'a'),
                    index + 1, bone.pivot, bone.pivot};
    std::array<Vec2, 3> placed;
    for (const Pose& pose : poses_) {
      PlaceVertices(probe_, pose, placed);
      const Vec2 x = (placed[1] - placed[0]) / kProbeLength;
      const Vec2 y = (placed[2] - placed[0]) / kProbeLength;
      // Given, since points alone cannot tell a mirrored bone from a turned
      // one.
      const float angle = Blend(pose[bone.parent], pose[index], weight).angle;
      helper.poses.push_back({placed[0] - x * offset.x - y * offset.y,
                              angle,
                              {Rotated(x, -angle).x, Rotated(y, -angle).y}});
    }
    skin_.bones.push_back(std::move(helper));
  }

  bool Fits(const std::vector<int>& bent, float tolerance) {
    const std::size_t gap = bent.size() / kMostProbes + 1;
    probe_.vertices.clear();
    for (std::size_t i = 0; i < bent.size(); i += gap) {
      probe_.vertices.push_back(puppet_.vertices[bent[i]]);
    }
    std::vector<Vec2> placed(probe_.vertices.size());
    for (std::size_t pose = 0; pose < poses_.size(); ++pose) {
      PlaceVertices(probe_, poses_[pose], placed);
      for (std::size_t i = 0; i < placed.size(); ++i) {
        const SkinWeights& weights = skin_.weights[bent[i * gap]];
        const auto carried = [&](int which) {
          return Carried(skin_.bones[weights.bones[which]], pose,
                         probe_.vertices[i].rest);
        };
        const Vec2 blended = Lerp(carried(0), carried(1), weights.share);
        if (Distance(blended, placed[i]) > tolerance) return false;
      }
    }
    return true;
  }

  const Puppet& puppet_;
  Puppet probe_;  // With a few vertices in place of its own.
  std::span<const Pose> poses_;
  LinearSkin skin_;
  std::vector<int> carriers_;  // For each of the puppet's bones.
  std::map<std::pair<int, int>, int> helpers_;  // By level and side.
};

}  // namespace

LinearSkin FitLinearSkin(const Puppet& puppet, Vec2 anchor,
                         std::span<const Pose> poses, float tolerance) {
  SkinFitter fitter(puppet, anchor, poses);
  for (int bone = 1; bone < std::ssize(puppet.bones); ++bone) {
    fitter.FitBend(bone, tolerance);
  }
  return fitter.Finish();
}

}  // namespace gambol
