#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "core/progress.h"

namespace gambol {

struct ExportOptions {
  std::vector<std::string> targets;
  std::string name;  // If empty, the puppet's, or else the folder's.
  double scale = 1;
  bool demo = false;  // For those of the targets that have one.
  Path enemy;         // Another character's folder, for the demo to fight.
};

[[nodiscard]] std::vector<std::string> ExportTargets();

// Throws Error if the options cannot be met by any character.
void CheckExportOptions(const ExportOptions& options);

// Writes the loop folders in `folder` as engine files, OUT/NAME.TARGET.*.
// Nothing in `out_dir` changes until all are made, and other threads and
// processes may export to it at the same time. Returns the report.
Json Export(const Path& folder, const Path& out_dir,
            const ExportOptions& options,
            const Progress& progress = IgnoreProgress);

}  // namespace gambol
