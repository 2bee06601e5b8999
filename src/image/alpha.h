#pragma once

#include "image/picture.h"

namespace gambol {

// Whether every pixel has at least that alpha.
[[nodiscard]] bool IsOpaque(const Picture& picture, int least_alpha = 255);

// Whether any pixel is neither clear nor opaque.
[[nodiscard]] bool HasSoftEdges(const Picture& picture);

}  // namespace gambol
