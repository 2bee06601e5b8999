#include <algorithm>

#include "cli/commands.h"
#include "cli/flags/export_flags.h"

namespace gambol {
namespace {

struct ExportValues {
  Path folder;
  Path out_dir;
  ExportFlags exporting;
};

}  // namespace

Command ExportCommand() {
  const auto values = std::make_shared<ExportValues>();
  Command command = {
      .name = "export",
      .purpose = "Write a character's moves as a game engine's files",
      .examples = {"gambol export out --to godot --out-dir game/hero",
                   "gambol export out --to phaser --demo --enemy slime",
                   "gambol export out --to pixi --to spine --scale 0.5"},
      .flags = {{"DIR", &values->folder, "The folder that animate wrote to",
                 true},
                {"--out-dir", &values->out_dir,
                 "Where the files go; DIR/export if left out"},
                {.name = "--scale",
                 .value = &values->exporting.options.scale,
                 .help = "Export at this size; a whole number for pixel art",
                 .range = {{0.01, 16}}}},
      .run = [values](const Progress& progress) {
        const auto& [folder, out_dir, exporting] = *values;
        exporting.Check();
        return exporting.Run(
            folder, out_dir.empty() ? folder / "export" : out_dir, progress);
      }};
  std::vector<Flag> flags = values->exporting.Flags();
  flags.front().required = true;
  std::ranges::copy(flags, std::back_inserter(command.flags));
  return command;
}

}  // namespace gambol
