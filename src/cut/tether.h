#pragma once

#include "cut/sheet.h"

namespace gambol {

// Where limbs cross or branch, one may be left with no paint of its own between
// it and its parent, and would come off. This lends its sheet the figure's own
// paint along the shortest way there, and welds the end.
void Tether(const Paintwork& paint, const Claims& claims, const Rig& rig,
            int index, Sheet& sheet);

// A part turns about its root. If its parent has no paint there, it would swing
// clear, so it is welded where the two touch.
void WeldIfUnhinged(const Claims& claims, const Rig& rig, int index,
                    const Sheet& parent, Sheet& sheet);

// An arm that comes between the head and the body has taken the chest, and
// would carry it off. Such an arm and the head are welded to all that they
// touch.
void WeldIfHoldingHead(const Claims& claims, const Rig& rig, int index,
                       Sheet& sheet);

}  // namespace gambol
