#pragma once

#include <string>

#include "core/files.h"

namespace gambol {

// In hexadecimal, as sha256sum prints it: for records that other tools check.
[[nodiscard]] std::string Sha256OfFile(const Path& path);

}  // namespace gambol
