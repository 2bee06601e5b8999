#pragma once

#include <vector>

#include "cli/command.h"

namespace gambol {

Command AnimateCommand();
Command ExportCommand();
Command InitCommand();
Command BuildCommand();
Command CutoutCommand();
Command RigCommand();
Command ProofCommand();
Command StudioCommand();
Command PaletteCommand();
Command TraceCommand();
Command VideoFramesCommand();
Command VideoLoopCommand();

// In the order that --help lists them.
[[nodiscard]] inline std::vector<Command> AllCommands() {
  return {
      AnimateCommand(), ExportCommand(),      StudioCommand(),
      InitCommand(),    BuildCommand(),       CutoutCommand(),
      RigCommand(),     ProofCommand(),       PaletteCommand(),
      TraceCommand(),   VideoFramesCommand(), VideoLoopCommand(),
  };
}

}  // namespace gambol
