#pragma once

#include <string_view>

#include "core/files.h"
#include "image/picture.h"

namespace gambol {

// A JPEG of four inks, in sRGB by its own profile. libav would merge the inks
// first, after which no profile applies. Throws Error, naming `path`, if the
// bytes are damaged.
[[nodiscard]] Picture DecodeCmykJpeg(std::string_view bytes, const Path& path);

}  // namespace gambol
