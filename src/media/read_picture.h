#pragma once

#include "core/files.h"
#include "image/frame.h"

namespace gambol {

// Reads any common picture format, or the merged picture of a layered one,
// whatever the file's ending, as upright sRGB. Throws Error for a missing,
// empty, truncated or oversized file.
[[nodiscard]] Picture ReadPicture(const Path& path);

// The same, for keying, which gains from knowing how colour was stored.
[[nodiscard]] Frame ReadStill(const Path& path);

// True for a folder, and for a video or animated picture with two frames or
// more, whatever its ending. Throws Error if the file is neither picture nor
// clip.
[[nodiscard]] bool IsClip(const Path& path);

}  // namespace gambol
