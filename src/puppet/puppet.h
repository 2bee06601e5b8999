#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include "puppet/anatomy.h"
#include "puppet/motion_settings.h"
#include "puppet/vec2.h"

namespace gambol {

// A cut figure, as plain data. Every point is where it lies in the rest pose,
// which is the picture itself.

constexpr int kNoBone = -1;

struct Bone {
  int parent = kNoBone;  // Always an earlier bone; only bone 0 has none.
  Vec2 pivot;            // Where it hangs from its parent.
  Vec2 tip;              // Where the next bone of its limb hangs from it.
  // The convex hull of its paint, clockwise on screen: what it rolls and lies
  // on. Empty if it has no paint.
  std::vector<Vec2> hull;
};

// Consecutive bones, each the child of the one before.
struct Limb {
  std::string name;
  LimbKind kind = LimbKind::kBody;
  Side side = Side::kNear;
  int first_bone = 0;
  int bone_count = 0;
  float shown = 1;  // The share of its length that nothing in front covers.

  // Radians that it can turn before the paint that joins it on is seen to warp.
  float play = kPi;
  bool accordion = false;  // Its bones shorten and lengthen, but for a skull.
  bool flip_bend = false;  // A leg's knee bends against gambol's own choice.

  [[nodiscard]] int last_bone() const { return first_bone + bone_count - 1; }
  [[nodiscard]] bool Has(int bone) const {
    return bone >= first_bone && bone <= last_bone();
  }
};

// A vertex follows its bone's parent, then makes `weight` of the bone's own
// turn about the bone's pivot. Unlike averaging two positions, this keeps
// a bent joint's width. Rigid paper has weight 1 throughout.
struct Vertex {
  Vec2 rest;
  Vec2 texel;  // In texture pixels; a whole number of them away from `rest`.
  int bone = 0;
  float weight = 1;
};

// A mesh that reaches a little past its paint, so that the texture's alpha
// makes its edge. Its triangles are painted in order.
struct Stamp {
  int limb = 0;
  int first_index = 0;  // Into Puppet::indices, three to a triangle.
  int index_count = 0;
};

// A mouth or other mark that shuts and opens, by the scale of its own bone.
struct Decal {
  float phase = 0;   // In turns.
  float weight = 1;  // As of a Vertex, on its bone's parent.
  Vec2 shut;         // Its scale when shut.
};

struct Puppet {
  Facing facing = Facing::kNone;
  View view = View::kSide;
  bool pixel_art = false;  // One texel is one of the artist's pixels.
  // The RGBA of pixel art's outline; clear if it has none.
  std::array<std::uint8_t, 4> ink{};
  // Likewise of the bare paper round gouache; clear for any other look.
  std::array<std::uint8_t, 4> fringe{};
  std::vector<Bone> bones;
  // The first is the root body. After the last limb's bones comes one for each
  // decal. Any more are eyelids, which hang from their top edge and have no
  // height while the eyes are open.
  std::vector<Limb> limbs;
  std::vector<Decal> decals;
  std::vector<Vertex> vertices;
  std::vector<std::uint32_t> indices;
  std::vector<Stamp> stamps;  // Back to front.
  MotionSettings motion;

  // One of the bones that a stamp follows: its only one, unless it is a limb.
  [[nodiscard]] int BoneOf(const Stamp& stamp) const {
    return vertices[indices[stamp.first_index]].bone;
  }

  [[nodiscard]] bool Has(LimbKind kind) const {
    return std::ranges::count(limbs, kind, &Limb::kind) > 0;
  }

  [[nodiscard]] int first_decal() const { return limbs.back().last_bone() + 1; }
  [[nodiscard]] int first_eyelid() const {
    return first_decal() + static_cast<int>(decals.size());
  }
};

}  // namespace gambol
