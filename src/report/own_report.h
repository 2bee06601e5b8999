#pragma once

#include <string_view>

#include "core/files.h"

namespace gambol {

// Throws Error if `path` holds anything but a report of that kind, which is
// gambol's to replace.
void RequireRoomForReport(const Path& path, std::string_view kind);

}  // namespace gambol
