#pragma once

#include "core/files.h"
#include "core/handover.h"

namespace gambol {

// Throws Error if `folder` is a file, or has an index.html that gambol did not
// write. A job calls this before it starts work.
void CheckIndexPage(const Path& folder);

// Adds index.html, which plays from disk every loop in the handover's folder
// and every one added so far, and returns its path. `title` defaults to the
// folder's name.
Path AddIndexPage(Handover& handover, std::string title = "");

// A handover of that page alone.
Path WriteIndexPage(const Path& folder, std::string title = "");

}  // namespace gambol
