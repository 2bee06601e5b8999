#pragma once

#include "core/files.h"
#include "core/json.h"

namespace gambol {

// Throws Error if `folder` has a table.md that gambol did not write.
void CheckSetTable(const Path& folder);

// Writes table.md, with a row for each item in a set's report, and returns its
// path.
Path WriteSetTable(const Path& folder, const Json& report);

}  // namespace gambol
