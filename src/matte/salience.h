#pragma once

#include "image/ycc.h"

namespace gambol {

// A first guess at the figure in a scene: one piece, with no holes. Empty if
// nothing stands out.
[[nodiscard]] Mask GuessFigure(const Planes& scene);

}  // namespace gambol
