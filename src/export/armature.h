#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "export/linear_skin.h"
#include "export/sprite_set.h"

// A puppet and its moves as engines want them: a tree of bones with keys, and
// skinned meshes. Lengths are in the export's pixels from the pivot, y down.

namespace gambol {

struct ArmatureBone {
  std::string name;  // Unique.
  int parent = kNoBone;
  Vec2 bound;     // Where it is, unturned, when the meshes are as drawn.
  Vec2 reach;     // To its tip.
  BonePose rest;  // From its parent.
  bool is_socket = false;
  // Which parts of its pose any move changes. Every move keys them all, so that
  // none inherits them from the move before.
  bool shifts = false;
  bool turns = false;
  bool scales = false;
};

struct ArmatureVertex {
  Vec2 at;
  Vec2 texel;
  std::vector<std::pair<int, float>> weights;  // By bone; none is zero.
};

struct ArmatureMesh {
  std::string name;  // Unique.
  std::vector<ArmatureVertex> vertices;
  std::vector<std::uint32_t> indices;
};

struct ArmatureClip {
  const SpriteMove* move = nullptr;
  std::vector<double> times;  // Of each frame, and of the end.
  // For each bone, its pose from its parent at each time. Angles never jump.
  std::vector<std::vector<BonePose>> keys;
};

struct Armature {
  std::vector<ArmatureBone> bones;   // Parents first; the root is the pivot.
  std::vector<ArmatureMesh> meshes;  // Back to front.
  std::vector<ArmatureClip> clips;
  cv::Size texture_size;
  std::string texture_png;
  std::vector<std::string> warnings;  // Of soft motion that it lacks.
};

// Points into `set`. Throws Error unless all its moves came from one puppet.
[[nodiscard]] Armature BuildArmature(const SpriteSet& set);

}  // namespace gambol
