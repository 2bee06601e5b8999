#include "export/armature.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "core/parallel.h"
#include "export/names.h"
#include "export/painted_puppet.h"
#include "export/sway_rigger.h"
#include "image/extend_edges.h"
#include "media/png.h"
#include "media/read_picture.h"
#include "paint/take.h"
#include "puppet/sockets.h"
#include "sprite/timing.h"

namespace gambol {
namespace {

constexpr float kSkinTolerance = 0.005F;  // Body heights.
constexpr float kLeastScale = 0.001F;     // Engines invert a bone's matrix.
constexpr float kLeastWeight = 0.001F;
constexpr float kLeastChange = 0.001F;  // Pixels, radians or scale.

constexpr int kColourReach = 2;  // Pixels.

std::string Unique(const std::string& name, std::set<std::string>& taken) {
  std::string unique = EngineName(name);
  for (int i = 2; !taken.insert(unique).second; ++i) {
    unique = fmt::format("{}_{}", EngineName(name), i);
  }
  return unique;
}

void AddSockets(const Puppet& puppet, std::span<const Pose> poses,
                std::vector<SkinBone>& bones) {
  for (const Socket& socket : SocketsOf(puppet)) {
    SkinBone bone{"socket_" + socket.name, socket.bone + 1, socket.point,
                  socket.point};
    for (const Pose& pose : poses) {
      const BonePose& carrier = pose[socket.bone];
      bone.poses.push_back(
          {Carry(puppet.bones[socket.bone], carrier, socket.point),
           carrier.angle + AngleBetween({1, 0}, socket.direction)});
    }
    bones.push_back(std::move(bone));
  }
}

float NotZero(float scale) {
  return std::copysign(std::max(std::abs(scale), kLeastScale), scale);
}

BonePose FromParent(const LinearSkin& skin, const SkinBone& bone,
                    std::size_t pose, float zoom) {
  if (bone.parent == kNoBone) return {};
  const BonePose& own = bone.poses[pose];
  const BonePose& parent = skin.bones[bone.parent].poses[pose];
  return {Rotated(own.position - parent.position, -parent.angle) * zoom,
          std::remainder(own.angle - parent.angle, 2 * kPi),
          {NotZero(own.scale.x), NotZero(own.scale.y)}};
}

// The take's frames are the skin's poses from `first` on.
ArmatureClip KeyClip(const LinearSkin& skin, const SpriteMove& move,
                     const Take& take, std::size_t first, float zoom) {
  ArmatureClip clip{.move = &move, .times = FrameTimes(move.animation)};
  const std::size_t count = take.poses.size();
  for (const SkinBone& bone : skin.bones) {
    std::vector<BonePose>& keys = clip.keys.emplace_back();
    for (std::size_t i = 0; i <= count; ++i) {
      const std::size_t frame = take.loop ? i % count : std::min(i, count - 1);
      BonePose key = FromParent(skin, bone, first + frame, zoom);
      if (bone.parent == kNoBone) key.scale.x = NotZero(take.width(frame));
      keys.push_back(i == 0 ? key : Blend(keys.back(), key, 1));
    }
  }
  return clip;
}

void NoteChanges(const ArmatureClip& clip, std::vector<ArmatureBone>& bones) {
  for (std::size_t i = 0; i < bones.size(); ++i) {
    ArmatureBone& bone = bones[i];
    for (const BonePose& key : clip.keys[i]) {
      bone.shifts |= Distance(key.position, bone.rest.position) > kLeastChange;
      bone.turns |= std::abs(key.angle - bone.rest.angle) > kLeastChange;
      bone.scales |= Distance(key.scale, bone.rest.scale) > kLeastChange;
    }
  }
}

ArmatureVertex Skinned(const Vertex& vertex, const SkinWeights& weights,
                       SwayShare sway, const ExportPlane& plane) {
  const auto [first, second] = weights.bones;
  ArmatureVertex skinned{plane(vertex.rest), vertex.texel};
  if (weights.share < kLeastWeight) {
    skinned.weights = {{first, 1}};
  } else if (weights.share > 1 - kLeastWeight) {
    skinned.weights = {{second, 1}};
  } else {
    skinned.weights = {{first, 1 - weights.share}, {second, weights.share}};
  }
  if (sway.weight < kLeastWeight) return skinned;
  if (sway.weight > 1 - kLeastWeight) {
    skinned.weights = {{sway.bone, 1}};
    return skinned;
  }
  for (auto& [bone, weight] : skinned.weights) weight *= 1 - sway.weight;
  skinned.weights.emplace_back(sway.bone, sway.weight);
  return skinned;
}

std::vector<ArmatureMesh> Meshes(const Puppet& puppet, const LinearSkin& skin,
                                 std::span<const SwayShare> sways,
                                 const ExportPlane& plane) {
  std::vector<ArmatureMesh> meshes;
  std::set<std::string> names;
  for (const Stamp& stamp : puppet.stamps) {
    ArmatureMesh mesh{Unique(puppet.limbs[stamp.limb].name, names)};
    std::vector<int> renumbered(puppet.vertices.size(), -1);
    for (const std::uint32_t index :
         std::span(puppet.indices)
             .subspan(stamp.first_index, stamp.index_count)) {
      if (renumbered[index] < 0) {
        renumbered[index] = static_cast<int>(mesh.vertices.size());
        mesh.vertices.push_back(Skinned(
            puppet.vertices[index], skin.weights[index], sways[index], plane));
      }
      mesh.indices.push_back(renumbered[index]);
    }
    if (!mesh.indices.empty()) meshes.push_back(std::move(mesh));
  }
  return meshes;
}

void AddTexture(Picture texture, Armature& armature) {
  ExtendEdgeColour(texture, kColourReach);
  armature.texture_size = texture.size();
  armature.texture_png = EncodePng(texture);
}

}  // namespace

Armature BuildArmature(const SpriteSet& set) {
  PuppetFile file = ReadPuppetOf(set);
  Puppet& puppet = file.puppet;
  const BodyPlan plan = ReadBodyPlan(puppet);
  // Pixel art is kept at the artist's grid, and was enlarged as it was painted.
  const double enlarged =
      puppet.pixel_art ? std::round(set.body_height / set.scale / plan.height)
                       : 1;
  const ExportPlane plane{
      {std::rint(plan.anchor.x), std::rint(plan.anchor.y)},
      static_cast<float>(set.scale * std::max(enlarged, 1.0))};

  Armature armature;
  Picture texture;
  std::vector<Take> takes(set.moves.size());
  ParallelFor(1 + static_cast<int>(takes.size()), [&](int task) {
    if (task == 0) {
      texture =
          ReadPicture(set.moves.front().puppet.parent_path() / file.texture);
      AddTexture(texture.clone(), armature);
    } else {
      takes[task - 1] = RecordAgain(puppet, set.moves[task - 1], plane.zoom);
    }
  });
  std::vector<Pose> poses = {RestPose(puppet)};
  for (const Take& take : takes) {
    poses.insert(poses.end(), take.poses.begin(), take.poses.end());
  }
  SwayRigger rigger(set, plane);
  rigger.Refine(puppet);
  LinearSkin skin =
      FitLinearSkin(puppet, plane.anchor, poses, kSkinTolerance * plan.height);
  const std::vector<SwayShare> sways =
      rigger.AddBones(puppet, texture, plan.height, skin);
  const std::size_t first_socket = skin.bones.size();
  AddSockets(puppet, poses, skin.bones);

  armature.meshes = Meshes(puppet, skin, sways, plane);
  armature.warnings = rigger.Key(skin);
  std::set<std::string> names;
  for (const SkinBone& bone : skin.bones) {
    armature.bones.push_back(
        {.name = Unique(bone.name, names),
         .parent = bone.parent,
         .bound = plane(bone.pivot),
         .reach = (bone.tip - bone.pivot) * plane.zoom,
         .rest = FromParent(skin, bone, 0, plane.zoom),
         .is_socket = armature.bones.size() >= first_socket});
  }
  for (std::size_t i = 0, first = 1; i < takes.size(); ++i) {
    armature.clips.push_back(
        KeyClip(skin, set.moves[i], takes[i], first, plane.zoom));
    NoteChanges(armature.clips.back(), armature.bones);
    first += takes[i].poses.size();
  }
  return armature;
}

}  // namespace gambol
