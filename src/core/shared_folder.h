#pragma once

#include <set>

#include "core/files.h"

// For a folder that may be mostly the user's, such as the current one, and so
// must not be swapped for a new one as a StagedFolder is.

namespace gambol {

// The files there that gambol wrote, relative to it.
[[nodiscard]] std::set<Path> OwnFilesIn(const Path& folder);

// Moves the files in `staged` into their places, and removes gambol's other
// files. Throws Error, changing nothing, if a user's file is in the way.
void ReplaceOwnFiles(const Path& folder, const Path& staged);

}  // namespace gambol
