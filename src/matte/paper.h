#pragma once

#include "image/frame.h"

namespace gambol {

// Whether most of the picture is one pale, nearly neutral hue, however lit.
[[nodiscard]] bool LooksLikePaper(const Frame& still);

// A drawing from photographed paper, with what its lines enclose, at the
// picture's size. Shadows, ruled lines and the table are left behind. Empty if
// nothing is drawn.
[[nodiscard]] Picture LiftFromPaper(const Frame& still);

}  // namespace gambol
