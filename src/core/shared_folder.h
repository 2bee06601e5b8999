#pragma once

#include <functional>

#include "core/file_list.h"

// For a folder that may be mostly the user's, such as the current one, and so
// must not be swapped for a new one as a StagedFolder is.

namespace gambol {

// Moves the files in `staged` into their places, and removes those of gambol's
// others that are `outdated`. Throws Error, changing nothing, if a user's file
// is in the way.
void ReplaceOwnFiles(const Path& folder, const Path& staged,
                     const std::function<bool(const Path&)>& outdated);

}  // namespace gambol
