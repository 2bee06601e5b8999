#pragma once

#include <string_view>

#include "core/files.h"

namespace gambol {

// Whether the file is a report of that kind, and so gambol's to replace.
[[nodiscard]] bool IsOwnReport(const Path& path, std::string_view kind);

// Throws Error if something else is at `path`.
void RequireRoomForReport(const Path& path, std::string_view kind);

}  // namespace gambol
