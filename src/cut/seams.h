#pragma once

#include "cut/claims.h"

namespace gambol {

// Claims made tile by tile have square corners, spurs and flecks, any of which
// would show once a part moved. This trims them as scissors would, and gives
// each line between two parts to the one in front.
void TidySeams(const Paintwork& paint, const Rig& rig, int tile_side,
               Claims& claims);

}  // namespace gambol
