#pragma once

#include "image/picture.h"

namespace gambol {

[[nodiscard]] Premultiplied Premultiply(const Picture& picture);

// Clear pixels come out black.
[[nodiscard]] Picture Unpremultiply(const Premultiplied& image);

}  // namespace gambol
