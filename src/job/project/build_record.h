#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"

namespace gambol {

// Some output, and what it came from.
struct BuiltFiles {
  std::string fingerprint;         // Empty until all of it is there.
  std::vector<std::string> files;  // Relative to its folder.

  [[nodiscard]] bool IsCurrent(const std::string& wanted,
                               const Path& folder) const;
};

// What the last build did for one character, kept in a hidden file in its
// folder so that builds of other characters share nothing with it.
struct BuildRecord {
  BuiltFiles made;
  std::map<std::string, BuiltFiles> exports;  // By a hash of their settings.
  // Of each move, the keys of its sidecar that the line-up needs.
  Json moves = Json::array();
  std::vector<std::string> warnings;
  std::string error;
};

// A missing or damaged record reads as an empty one.
[[nodiscard]] BuildRecord ReadBuildRecord(const Path& folder);

void WriteBuildRecord(const Path& folder, const BuildRecord& record);

}  // namespace gambol
