#pragma once

#include "core/files.h"
#include "image/frame.h"

namespace gambol {

// Reads a flat picture that gambol probably wrote, three times faster than
// ReadPicture if it did.
[[nodiscard]] Picture ReadFrame(const Path& path);

// The same, within the limits of a clip.
[[nodiscard]] Frame ReadClipFrame(const Path& path);

}  // namespace gambol
