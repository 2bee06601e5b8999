#pragma once

#include "sprite/animation.h"

namespace gambol {

// The same move facing the other way, with all its measures.
[[nodiscard]] Animation Mirrored(Animation animation);

}  // namespace gambol
