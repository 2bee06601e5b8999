#pragma once

#include <span>

#include "image/art_layer.h"
#include "rig/find_rig.h"

namespace gambol {

// In both, `layers` are back to front and make `figure` together.

// Corrects a reading of the flat figure by its layers. Their names and shapes
// give the parts, their order and their limbs' joints. What the artist left on
// one layer keeps the parts that were found there.
[[nodiscard]] Reading FitToLayers(Reading found, const Picture& figure,
                                  std::span<const ArtLayer> layers);

// Says of each layer which of the rig's parts it is the paint of.
[[nodiscard]] std::vector<GivenLayer> AssignLayers(
    const Rig& rig, const Picture& figure, std::span<const ArtLayer> layers);

}  // namespace gambol
