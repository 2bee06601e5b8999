#pragma once

#include "cut/claims.h"

namespace gambol {

// The top of a limb that comes from behind the body is often of another colour
// than the rest: a thigh over a stocking, or a shadow. Left on the body, it
// would stick out as a stump when the limb moved. This gives it to the limb.
void ReturnStumps(const Paintwork& paint, const Rig& rig, Claims& claims);

}  // namespace gambol
