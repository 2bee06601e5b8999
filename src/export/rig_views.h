#pragma once

#include <span>
#include <string>
#include <vector>

#include "export/armature.h"

namespace gambol {

// A rig holds one skeleton, so a direction set has one for each picture. The
// directions that mirror or borrow a picture play its rig.
struct RigView {
  std::string
      view;       // The compass point that it faces; empty if there is no set.
  SpriteSet set;  // Its own moves, named with no direction.
  Armature armature;
};

// Their armatures are left to be built.
[[nodiscard]] std::vector<RigView> ViewsToRig(const SpriteSet& set);

// Tells each move of a direction set, in its `move_data`, what to play.
void NameRigsIn(Json& move_data, const SpriteSet& set,
                std::span<const RigView> rigs);

}  // namespace gambol
