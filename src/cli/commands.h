#pragma once

#include <vector>

#include "cli/command.h"

namespace gambol {

Command AnimateCommand();
Command InitCommand();
Command BuildCommand();
Command CutoutCommand();
Command RigCommand();
Command ProofCommand();
Command StudioCommand();
Command VideoFramesCommand();
Command VideoLoopCommand();

// In the order that --help lists them.
[[nodiscard]] inline std::vector<Command> AllCommands() {
  return {
      AnimateCommand(), StudioCommand(),      InitCommand(),
      BuildCommand(),   CutoutCommand(),      RigCommand(),
      ProofCommand(),   VideoFramesCommand(), VideoLoopCommand(),
  };
}

}  // namespace gambol
