#pragma once

#include "core/files.h"
#include "image/picture.h"

namespace gambol {

// Reads any common picture format, whatever the file's ending, as upright
// sRGB. Throws Error for a missing, empty, truncated or oversized file.
[[nodiscard]] Picture ReadPicture(const Path& path);

}  // namespace gambol
