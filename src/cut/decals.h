#pragma once

#include "cut/cut.h"
#include "cut/sheet.h"

namespace gambol {

// Gives back what was erased at each of the finish's decals, as a stamp with a
// bone of its own that rides the paint under it.
void AddDecals(std::vector<Sheet> sheets, const Finish& finish, CutPuppet& cut);

}  // namespace gambol
