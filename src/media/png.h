#pragma once

#include <span>
#include <string>

#include "image/picture.h"

namespace gambol {

[[nodiscard]] std::string EncodePng(const Picture& picture);

// One PNG of pictures of the same height, side by side.
[[nodiscard]] std::string EncodePngStrip(std::span<const Picture> pictures);

}  // namespace gambol
