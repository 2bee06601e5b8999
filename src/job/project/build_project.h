#pragma once

#include <string>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "core/progress.h"

namespace gambol {

struct BuildOptions {
  std::vector<std::string> only;  // Characters' names; all, if empty.
  // Those are dealt out to `shards` in turn, and the first `shard` is 1.
  int shard = 1;
  int shards = 1;
  bool force = false;    // Make even what has not changed.
  bool dry_run = false;  // Only report what would be made, and paid for.
};

// Makes the characters that have changed, several at once, and the line-up
// page. Throws Error if the project file is wrong. A character that fails stops
// no other, and has the status "failed" in the report.
Json BuildProject(const Path& path, const BuildOptions& options = {},
                  const Progress& progress = IgnoreProgress);

}  // namespace gambol
