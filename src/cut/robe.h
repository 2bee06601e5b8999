#pragma once

#include "cut/claims.h"

namespace gambol {

// A robe that flares out down to the ankles is one piece of cloth, trim and
// all. This gives it to the body, and leaves the two legs only what shows
// below.
void KeepRobeWhole(const Rig& rig, Claims& claims);

}  // namespace gambol
