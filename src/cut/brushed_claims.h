#pragma once

#include "cut/evidence.h"

namespace gambol {

// Makes each tile under a stroke certainly its part's, or, for an erasing
// stroke, certainly not. Tiles cross no painted edge, so a rough stroke will
// do.
void ObeyStrokes(const Mosaic& mosaic, const Rig& rig, Placement& placement);

}  // namespace gambol
