#pragma once

#include "cut/sheet.h"

namespace gambol {

// Where limbs cross or branch, one may be left with no paint of its own between
// it and its parent, and would come off. This lends its sheet the figure's own
// paint along the shortest way there, and welds the end.
void Tether(const Paintwork& paint, const Claims& claims, const Rig& rig,
            int index, Sheet& sheet);

}  // namespace gambol
