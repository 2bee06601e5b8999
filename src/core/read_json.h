#pragma once

#include "core/files.h"
#include "core/json.h"

namespace gambol {

// Throws Error unless the file is one JSON object, within the limits.
[[nodiscard]] Json ReadJsonObject(const Path& path);

}  // namespace gambol
