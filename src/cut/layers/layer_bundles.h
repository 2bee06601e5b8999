#pragma once

#include <optional>
#include <vector>

#include "cut/layers/layer_survey.h"

namespace gambol {

// Layers that move together, and the rig's parts whose paint they hold.
struct Bundle {
  std::vector<int> layers;
  std::optional<LimbKind> kind;  // By their names.
  Mask mask;
  // Several, where the artist left them on one layer; none, where the rig lacks
  // a part that a layer is named for.
  std::vector<int> parts;

  void Add(const LayerSurvey& survey, int layer);
};

// Bundles layers by their names, and gives each painted part to the bundle that
// holds most of it. A layer that no name and no part speaks for is in none.
// With `names_prevail`, a part that only the rig knows of is dropped if it lies
// on a layer that is named as something else.
[[nodiscard]] std::vector<Bundle> BundleLayers(const LayerSurvey& survey,
                                               bool names_prevail);

// The layers that are in no bundle, the largest first.
[[nodiscard]] std::vector<int> LooseLayers(const LayerSurvey& survey,
                                           const std::vector<Bundle>& bundles);

// The one of `parts` that has most of the paint under the mask.
[[nodiscard]] int OwnerOf(const LayerSurvey& survey, const Mask& mask,
                          const std::vector<int>& parts);

}  // namespace gambol
