#pragma once

#include <string>
#include <vector>

#include "core/json_node.h"
#include "export/export.h"

namespace gambol {

// One [[export]] of a project file.
struct ExportSettings {
  ExportOptions options;
  Path out;
  std::string written;  // As in CharacterSettings.
};

// `node` is one table or a list of them, whose paths are relative to `folder`.
// `moves` is the project's own folder of output.
[[nodiscard]] std::vector<ExportSettings> ReadExportSettings(
    const JsonNode& node, const Path& folder, const Path& moves);

}  // namespace gambol
