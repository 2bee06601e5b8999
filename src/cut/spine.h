#pragma once

#include "rig/rig.h"

namespace gambol {

// A body with a head and no legs has only its spine to move with. If that is
// one stiff bone, a gown is given a waist, and a serpent a back and a neck.
void LoosenSpine(Rig& rig);

}  // namespace gambol
