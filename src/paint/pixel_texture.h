#pragma once

#include "image/picture.h"

namespace gambol {

constexpr int kPixelTextureScale = 4;

// Pixel art enlarged with its stair steps cut diagonally, in its own colours,
// so that a turned limb has even lines (RotSprite, after Scale2x). The middle
// of each pixel is unchanged, so an unturned part is too.
[[nodiscard]] Picture WithSmoothStairs(const Picture& texture);

}  // namespace gambol
