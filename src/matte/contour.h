#pragma once

#include "matte/comparison.h"

namespace gambol {

// A generous mask drawn in to where the figure covers half of each pixel. It
// loses the ringing and the colour that compression spreads round an edge.
[[nodiscard]] Mask HalfCover(const Comparison& seen, const Mask& figure);

// True for art with no anti-aliasing, such as pixel art.
[[nodiscard]] bool HasHardEdges(const Comparison& seen, const Mask& figure);

}  // namespace gambol
