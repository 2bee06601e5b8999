#pragma once

#include "matte/edge_band.h"

namespace gambol {

// Takes the plate out of each spot's colour, from the inside outward, and
// writes the spot into `figure`. Chroma is solved against alpha blurred as the
// codec blurred the chroma, which is what leaves no rim.
void SolveEdgeColour(EdgeBand& band, const YccMatrix& matrix, Decontam decontam,
                     Picture& figure);

}  // namespace gambol
