#pragma once

#include "film/loop/cut.h"

namespace gambol {

// Judges a cut's cells as they will play; `scale` is theirs against the clip's.
// Adds its measures to `report`, and throws Error if the loop would jump.
void RequireSmoothLoop(const Footage& cells, double scale,
                       const CutOptions& options, Json& report);

}  // namespace gambol
