#pragma once

#include <string_view>

#include "sprite/stored_loop.h"

namespace gambol {

// Where a loop that has been aligned keeps its cut's frames and sidecar.
constexpr std::string_view kCutFolder = "cycle.source";

// The loop as it was before any alignment.
[[nodiscard]] StoredLoop ReadCut(const StoredLoop& loop);

}  // namespace gambol
