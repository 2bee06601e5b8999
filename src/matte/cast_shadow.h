#pragma once

#include "image/picture.h"

namespace gambol {

// A figure on transparency without the half-clear shadow that sprites often
// have under their feet. A puppet would carry it along on its soles.
[[nodiscard]] Picture WithoutCastShadow(const Picture& figure);

}  // namespace gambol
