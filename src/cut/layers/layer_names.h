#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "image/art_layer.h"
#include "puppet/anatomy.h"

namespace gambol {

// What a layer's name, and its groups', say that it is.
struct LayerHint {
  enum class Overlay : std::uint8_t { kNone, kLines, kShading };

  std::optional<LimbKind> kind;
  // A thigh begins a limb, where a boot joins one.
  bool leads = false;
  bool several = false;  // "legs", "boots".
  // Words that tell two limbs of a kind apart: "left", "far", "2".
  std::set<std::string> marks;
  // Layers in a group that is named as one limb share this; else it is empty.
  std::string limb_group;
  Overlay overlay = Overlay::kNone;  // If it has no kind.
};

// Knows English words, in any letter case and however they are joined.
[[nodiscard]] LayerHint HintOf(const ArtLayer& layer);

// For layers that come with no order, as files do. If every name starts with a
// number, the lowest is at the back, or in front for Photoshop's _0000_.
// Otherwise each goes where such a part usually is.
void PutBackToFront(std::vector<ArtLayer>& layers);

}  // namespace gambol
