#pragma once

#include "cut/claims.h"

namespace gambol {

// A runner's kicked-up leg is often drawn far too short to stand on. It is
// then made a copy of the other leg. Its own paint stays claimed, so that no
// other part wears it, and is returned; if there is no such leg, that is empty.
[[nodiscard]] Mask StandInForShortLeg(Rig& rig, Claims& claims);

}  // namespace gambol
