#pragma once

#include "cut/claims.h"

namespace gambol {

// Gives the slivers, flecks and faint rims that a part would leave hanging in
// the air to the part beside them.
void SweepUpScraps(const Paintwork& paint, const Rig& rig, Claims& claims);

}  // namespace gambol
