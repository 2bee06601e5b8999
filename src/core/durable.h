#pragma once

#include <string_view>

#include "core/files.h"

// For the few files that cannot be made again: a user's own work, and what has
// been paid for. Each call waits for the disk, so bulk output makes none.

namespace gambol {

// As ReplaceFile, but a power cut too leaves the whole old file or the whole
// new one, and after it returns the new one.
void ReplaceFileDurably(const Path& path, std::string_view bytes);

// Its bytes. Throws Error if the disk cannot take them.
void FlushFile(const Path& path);

// The names in `folder`, and those that lead to it, which may be as new.
void FlushNames(const Path& folder);

}  // namespace gambol
