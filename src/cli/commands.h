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
Command WorldCommand();
Command PaletteCommand();
Command TraceCommand();
Command VideoSetCommand();
Command VideoCanvasCommand();
Command VideoPromptCommand();
Command VideoCommand();
Command VideoFramesCommand();
Command VideoLoopCommand();
Command VideoCycleAlignCommand();
Command VideoSetSheetCommand();
Command VideoStopCommand();
Command VideoSwayCommand();
Command VideoSwayInspectCommand();
Command BreatheCommand();
Command GenCommand();
Command HandedCheckCommand();
Command ManualCommand();

// In the order that --help lists them.
[[nodiscard]] inline std::vector<Command> AllCommands() {
  return {
      AnimateCommand(),       ExportCommand(),
      InitCommand(),          BuildCommand(),
      CutoutCommand(),        RigCommand(),
      ProofCommand(),         StudioCommand(),
      WorldCommand(),         PaletteCommand(),
      TraceCommand(),         VideoSetCommand(),
      VideoCanvasCommand(),   VideoPromptCommand(),
      VideoCommand(),         VideoFramesCommand(),
      VideoLoopCommand(),     VideoCycleAlignCommand(),
      VideoSetSheetCommand(), VideoStopCommand(),
      VideoSwayCommand(),     VideoSwayInspectCommand(),
      BreatheCommand(),       GenCommand(),
      HandedCheckCommand(),   ManualCommand(),
  };
}

}  // namespace gambol
