#pragma once

#include <vector>

#include "cli/command.h"

namespace gambol {

Command CutoutCommand();
Command RigCommand();
Command VideoFramesCommand();

// In the order that --help lists them.
[[nodiscard]] inline std::vector<Command> AllCommands() {
  return {
      CutoutCommand(),
      RigCommand(),
      VideoFramesCommand(),
  };
}

}  // namespace gambol
