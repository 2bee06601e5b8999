#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "motion/set_sheet.h"

namespace gambol {

struct SetSheetOptions {
  std::vector<Path> loop_dirs;
  std::vector<std::string> views;  // One for each.
  Path out_dir;
  Path center;  // A still on transparency for the middle of a board, if any.
  std::string name = "set";
};

// Lays one move's directions on NAME.sheet.png, in compass order, and returns
// the record that it writes as NAME.sheet.json.
Json WriteSetSheet(const SetSheetOptions& options);

// Writes those two files in a staged folder, and returns the record.
Json WriteSheetFiles(const SetSheet& sheet, const std::string& name,
                     const Path& staged);

}  // namespace gambol
