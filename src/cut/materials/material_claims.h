#pragma once

#include "cut/sheet.h"

namespace gambol {

// ClaimPaint, for a rig in which some parts may be limited to materials or
// drawn by hand. Such a part takes its materials before any other part does,
// and nothing else but what they enclose. Its radii are fitted to that paint,
// and a prop that fingers cut in two is put behind the hand.
[[nodiscard]] Claims ClaimByMaterials(const Paintwork& paint, Rig& rig);

// Joins the pieces of a prop that is limited to materials, under whatever cuts
// it in two. A hole that it encloses stays open, however small.
void BridgeGaps(const Paintwork& paint, const Claims& claims, const Part& prop,
                int index, Sheet& sheet);

}  // namespace gambol
