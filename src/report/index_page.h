#pragma once

#include "core/files.h"

namespace gambol {

// Throws Error if `folder` is a file, or has an index.html that gambol did not
// write. A job calls this before it starts work.
void CheckIndexPage(const Path& folder);

// Writes index.html, which plays every loop in `folder` from disk, and returns
// its path. `title` defaults to the folder's name.
Path WriteIndexPage(const Path& folder, std::string title = "");

}  // namespace gambol
