#pragma once

#include "matte/edge_band.h"

namespace gambol {

// Finds the paint that each spot is a mix of, and from that its alpha. Luma
// counts for most, since video keeps it sharp.
void SolveEdgeAlpha(EdgeBand& band);

}  // namespace gambol
