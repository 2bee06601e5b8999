#pragma once

#include <vector>

#include "cli/command.h"

namespace gambol {

// In the order that --help lists them.
[[nodiscard]] inline std::vector<Command> AllCommands() { return {}; }

}  // namespace gambol
