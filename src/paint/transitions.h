#pragma once

#include <optional>
#include <string>

#include "paint/take.h"

namespace gambol {

// walk_start, walk_stop, run_start or run_stop, as the gait itself does them;
// none for any other state. A start leads from the idle's first pose to the
// loop's first, and a stop from that to the idle's. Their ground speed is the
// mean.
[[nodiscard]] std::optional<Take> RecordTransition(const Puppet& puppet,
                                                   const std::string& state,
                                                   const TakeOptions& options);

}  // namespace gambol
