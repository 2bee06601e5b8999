#pragma once

#include "cut/sheet.h"

namespace gambol {

// Welds that no even paint calls for, but without which a part would come off.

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
