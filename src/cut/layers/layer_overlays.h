#pragma once

#include <vector>

#include "image/art_layer.h"

namespace gambol {

// Line art and shading lie over many parts. This paints each such layer into
// those beneath it, so that every part takes its share along. The picture that
// they make together stays the same.
[[nodiscard]] std::vector<ArtLayer> WithOverlaysMerged(
    const std::vector<ArtLayer>& layers);

}  // namespace gambol
