#pragma once

#include "image/picture.h"

namespace gambol {

// Light on black as light on transparency: over black it looks as it did.
[[nodiscard]] Picture AlphaFromBrightness(const Picture& on_black);

}  // namespace gambol
