#pragma once

#include "core/files.h"

namespace gambol {

// Handover::RemoveOwn by itself.
void RemoveOwnFiles(const Path& folder);

// Moves a folder that a StagedFolder wrote into previous/ beside it, in place
// of an older one, so that it is kept but cannot pass for a new result.
void MoveToPrevious(const Path& folder);

}  // namespace gambol
