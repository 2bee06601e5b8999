#pragma once

#include <vector>

#include "film/loop/cut.h"

namespace gambol {

// Period first, seam second. Returns the best few cuts, best first, and adds
// what it measured to `report`, also when it throws Error for finding none.
[[nodiscard]] std::vector<Cut> FindPeriodicCuts(const Footage& footage,
                                                const CutOptions& options,
                                                Json& report);

}  // namespace gambol
