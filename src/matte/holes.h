#pragma once

#include "image/pieces.h"
#include "matte/comparison.h"

namespace gambol {

// Gaps between limbs have corners; eyes and highlights do not. `side` is the
// figure's long side in pixels.
[[nodiscard]] bool IsEyeOrGlint(const Piece& hole, double side);

// Of the regions that the figure encloses and that look like backdrop, fills
// those that belong to it (an eye, a white shirt, the inside of an outline) and
// leaves the gaps (between an arm and the waist) open.
void FillOwnHoles(const Comparison& seen, Mask& figure);

}  // namespace gambol
