#pragma once

#include "image/picture.h"

namespace gambol {

// Hard edges and few colours: paint that must gain no new ones.
[[nodiscard]] bool IsPixelArt(const Picture& paint);

}  // namespace gambol
