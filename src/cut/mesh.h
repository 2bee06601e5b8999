#pragma once

#include "cut/skinning.h"
#include "puppet/puppet.h"

namespace gambol {

// A stamp before it has a place in the texture: texels are within its own
// picture, and bones are counted from its limb's first.
struct Patch {
  Picture picture;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
};

// One grid over the whole sheet, fine enough for its bends.
[[nodiscard]] Patch SoftPatch(const Sheet& sheet, const Skinning& skinning);

[[nodiscard]] Patch RigidPatch(const Sheet& sheet, int bone = 0);

// One rigid patch for each bone, tip first. Each has a disc of the paint round
// its joints, so that the halves overlap however they turn.
[[nodiscard]] std::vector<Patch> PaperPatches(const Sheet& sheet,
                                              const Skinning& skinning);

// The convex hull of the paint that each bone owns.
[[nodiscard]] std::vector<std::vector<Vec2>> BoneHulls(
    const Sheet& sheet, const Skinning& skinning);

}  // namespace gambol
