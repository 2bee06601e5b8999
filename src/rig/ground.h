#pragma once

#include "image/picture.h"

namespace gambol {

// A figure on transparency without the ground that is painted under it, such as
// an opaque shadow or a patch of grass, which a puppet would carry on its
// soles. Ground that has the colours of what stands on it is left.
[[nodiscard]] Picture WithoutGround(const Picture& figure);

}  // namespace gambol
