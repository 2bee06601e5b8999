#include "puppet/puppet_file.h"

#include "puppet/binary.h"

namespace gambol {

// The layout, written once for both directions: `io` reads or writes each
// field.
void Fields(auto& io, Bone& b) { io(b.parent, b.pivot, b.tip, b.hull); }
void Fields(auto& io, Limb& l) {
  io(l.name, l.kind, l.side, l.first_bone, l.bone_count, l.shown, l.play,
     l.accordion, l.flip_bend);
}
void Fields(auto& io, Decal& d) { io(d.phase, d.weight, d.shut); }
void Fields(auto& io, Vertex& v) { io(v.rest, v.texel, v.bone, v.weight); }
void Fields(auto& io, Stamp& p) { io(p.limb, p.first_index, p.index_count); }
void Fields(auto& io, Action& a) {
  io(a.name, a.keys, a.loops, a.over_walk, a.ascent);
}
void Fields(auto& io, Key& key) {
  io(key.seconds, key.ease, key.event);
  for (const GestureChannel& channel : kGestureChannels) {
    io(key.gesture.*channel.value);
  }
}
void Fields(auto& io, MotionSettings& motion) {
  io(motion.locomotion, motion.travel, motion.blinks);
  for (const GaitDial& dial : kGaitDials) io(motion.style.*dial.value);
  io(motion.actions);
}
void Fields(auto& io, PuppetFile& file) {
  Puppet& p = file.puppet;
  io(file.texture, p.facing, p.view, p.pixel_art, p.ink[0], p.ink[1], p.ink[2],
     p.ink[3], p.bones, p.limbs, p.vertices, p.indices, p.stamps, p.motion);
  io(p.decals, p.fringe[0], p.fringe[1], p.fringe[2], p.fringe[3]);
}

namespace {

constexpr std::string_view kMagic = "GAMBOLPP";

bool SkeletonIsSound(const Puppet& puppet) {
  int next_bone = 0;
  for (const Limb& limb : puppet.limbs) {
    if (!IsIndex(limb.kind, kLimbKindNames) ||
        !IsIndex(limb.side, kLimbSideNames) ||
        (next_bone == 0 && limb.kind != LimbKind::kBody) ||
        limb.first_bone != next_bone || limb.bone_count < 1 ||
        limb.bone_count > std::ssize(puppet.bones) - next_bone) {
      return false;
    }
    next_bone += limb.bone_count;
  }
  for (int bone = 1; bone < std::ssize(puppet.bones); ++bone) {
    const int parent = puppet.bones[bone].parent;
    if (parent < 0 || parent >= bone) return false;
  }
  return next_bone > 0 && puppet.bones[0].parent == kNoBone &&
         puppet.first_eyelid() <= std::ssize(puppet.bones);
}

bool MeshIsSound(const Puppet& puppet) {
  const auto vertex_is_sound = [&](const Vertex& vertex) {
    return IsIndex(vertex.bone, puppet.bones);
  };
  const auto index_is_sound = [&](std::uint32_t index) {
    return IsIndex(index, puppet.vertices);
  };
  const auto stamp_is_sound = [&](const Stamp& stamp) {
    return IsIndex(stamp.limb, puppet.limbs) && stamp.first_index >= 0 &&
           stamp.index_count >= 0 &&
           stamp.index_count <= std::ssize(puppet.indices) - stamp.first_index;
  };
  return puppet.indices.size() % 3 == 0 &&
         std::ranges::all_of(puppet.vertices, vertex_is_sound) &&
         std::ranges::all_of(puppet.indices, index_is_sound) &&
         std::ranges::all_of(puppet.stamps, stamp_is_sound);
}

bool MotionIsSound(const MotionSettings& motion) {
  const auto dial_is_sound = [&](const GaitDial& dial) {
    return motion.style.*dial.value >= dial.least &&
           motion.style.*dial.value <= dial.most;
  };
  const auto action_is_sound = [](const Action& action) {
    return !action.keys.empty() && action.keys[0].seconds >= 0 &&
           action.seconds() > 0 &&
           std::ranges::is_sorted(action.keys, {}, &Key::seconds) &&
           std::ranges::all_of(action.keys, [](const Key& key) {
             return IsIndex(key.ease, kEaseNames);
           });
  };
  return IsIndex(motion.locomotion, kLocomotionNames) &&
         IsIndex(motion.travel, kTravelNames) &&
         std::ranges::all_of(kGaitDials, dial_is_sound) &&
         std::ranges::all_of(motion.actions, action_is_sound);
}

}  // namespace

std::string EncodePuppetFile(PuppetFile file) {
  FieldWriter writer{std::string(kMagic)};
  writer(kPuppetFileVersion, file);
  return std::move(writer.bytes);
}

bool IsPuppetFile(std::string_view bytes) noexcept {
  return bytes.starts_with(kMagic);
}

std::optional<PuppetFile> DecodePuppetFile(std::string_view bytes) {
  if (!IsPuppetFile(bytes)) return std::nullopt;
  FieldReader reader{bytes.substr(kMagic.size())};
  std::uint32_t version = 0;
  reader(version);
  if (version != kPuppetFileVersion) return std::nullopt;
  PuppetFile file;
  reader(file);
  const Puppet& puppet = file.puppet;
  if (!reader.sound || !reader.bytes.empty() ||
      !IsIndex(puppet.facing, kFacingNames) ||
      !IsIndex(puppet.view, kViewNames) || !SkeletonIsSound(puppet) ||
      !MeshIsSound(puppet) || !MotionIsSound(puppet.motion)) {
    return std::nullopt;
  }
  return file;
}

}  // namespace gambol
