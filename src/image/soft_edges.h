#pragma once

#include "image/picture.h"

namespace gambol {

// Whether any pixel is neither clear nor opaque.
[[nodiscard]] bool HasSoftEdges(const Picture& picture);

}  // namespace gambol
