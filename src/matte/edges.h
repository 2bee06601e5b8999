#pragma once

#include "matte/comparison.h"

namespace gambol {

// The figure on transparency. `pixels` are the comparison's, in sRGB; they are
// kept as they are but at the edge, which gets its true alpha and its own
// colour back.
[[nodiscard]] Picture LiftFigure(const Comparison& seen, const Mask& figure,
                                 const Picture& pixels, Decontam decontam);

// The same where the background is not flat, so that the plate has to be read
// from just outside the figure. `planes` are the still's.
[[nodiscard]] Picture LiftFromSurroundings(const Frame& still,
                                           const Planes& planes,
                                           const Mask& figure,
                                           Decontam decontam);

// `pixels` with that alpha, and black where it is 0.
[[nodiscard]] Picture WithAlpha(const Picture& pixels, const Mask& alpha);

}  // namespace gambol
