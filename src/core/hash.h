#pragma once

#include <string>
#include <string_view>

#include "core/files.h"

// For telling whether content has changed: XXH3's 128 bits, as 32 hexadecimal
// digits. The same on every machine, and no defence against a forger.

namespace gambol {

[[nodiscard]] std::string HashOf(std::string_view bytes);

// The hash of its bytes, read a block at a time. Throws Error if the file is
// missing, empty or unreadable.
[[nodiscard]] std::string HashOfFile(const Path& path);

}  // namespace gambol
