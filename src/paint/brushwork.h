#pragma once

#include <cstdint>
#include <span>

#include "image/picture.h"
#include "world/draw_list.h"

namespace gambol {

// Lays triangles of brushed paint, as world/brush.h defines it, over an opaque
// canvas from BlankCanvas. `brush` has a texel's tone in its low byte and its
// tooth in the next.
void PaintBrushwork(std::span<const Corner> corners,
                    std::span<const std::uint32_t> indices,
                    std::span<const std::int32_t> brush, Premultiplied& canvas);

}  // namespace gambol
