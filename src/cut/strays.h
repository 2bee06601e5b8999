#pragma once

#include "cut/claims.h"

namespace gambol {

// Takes from a limb the paint that its capsules caught but that belongs to what
// it lies against: a corner of a skirt, a lock of hair, a pouch on a belt, the
// shirt under a sleeve.
void ReturnStrays(const Paintwork& paint, const Rig& rig, int limb,
                  Claims& claims);

}  // namespace gambol
