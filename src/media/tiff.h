#pragma once

#include "image/picture.h"
#include "media/libav.h"

namespace gambol {

// Whatever its ending.
[[nodiscard]] bool IsTiff(const Path& path);

// Its first page, upright and in sRGB. libav's own decoder gives black for
// tiles and for JPEG compression.
[[nodiscard]] Picture ReadTiff(const Path& path, Decoder::SizeCheck check);

}  // namespace gambol
