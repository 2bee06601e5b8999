#pragma once

#include "motion/flow.h"

namespace gambol {

// Flow in whole pixels, from trying all of `moves` at every second pixel, so
// that a thin limb is found however far it has swung. The `expected` move is
// preferred, or if that is empty the middle one. Neighbours are brought to
// agree as in Facciolo, de Franchis and Meinhardt, "MGM: A Significantly More
// Global Matching for Stereovision" (2015).
[[nodiscard]] Flow SearchFlow(const Premultiplied& from,
                              const Premultiplied& to, cv::Rect moves,
                              const Flow& expected);

}  // namespace gambol
