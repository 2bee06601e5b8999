#pragma once

#include "image/picture.h"
#include "matte/key.h"

// A black outline cannot be seen on a black backdrop. But art that has one has
// the same line inside it, between its colours, and there it can be measured.

namespace gambol {

// In pixels. 0 unless the frame's backdrop is black and its figure is drawn
// with black lines; and 0 if the figure's edge fades, as a flame's does.
[[nodiscard]] float HiddenInkWidth(const Frame& frame, const Survey& survey,
                                   const KeyOptions& options);

// Lays black under the figure, that far out from its paint. A gap then closes
// and opens by degrees, as it did in the drawing.
void RestoreOutline(Picture& figure, float width);

}  // namespace gambol
