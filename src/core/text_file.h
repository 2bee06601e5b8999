#pragma once

#include <string>

#include "core/files.h"
#include "core/limits.h"

namespace gambol {

// A file that a person wrote, as UTF-8 even if Notepad or PowerShell saved it
// as UTF-16. Throws Error as ReadFile does.
[[nodiscard]] std::string ReadText(const Path& path,
                                   std::uintmax_t max_bytes = kMaxJsonBytes);

}  // namespace gambol
