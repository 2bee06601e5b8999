#pragma once

#include "motion/footage.h"
#include "sprite/animation.h"

namespace gambol {

// The same animation with its frames made now and kept, as far as memory
// allows.
[[nodiscard]] Animation InMemory(Animation animation);

// Its frames cropped to the paint of them all, and no taller than `height`.
[[nodiscard]] Footage Thumbnails(const Animation& animation, int height);

}  // namespace gambol
