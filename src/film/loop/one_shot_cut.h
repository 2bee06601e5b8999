#pragma once

#include "film/loop/cut.h"

namespace gambol {

// The greatest action that leaves a resting pose and comes back to it. Throws
// Error if there is none, after adding the closest return to `report`.
[[nodiscard]] Cut FindOneShotCut(const Footage& footage,
                                 const CutOptions& options, Json& report);

}  // namespace gambol
