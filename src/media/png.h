#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "image/picture.h"

namespace gambol {

[[nodiscard]] std::string EncodePng(const Picture& picture);

// One PNG of pictures of the same height, side by side.
[[nodiscard]] std::string EncodePngStrip(std::span<const Picture> pictures);

// One PNG of `count` such strips of the same width, from the top down. Only two
// are held at a time.
[[nodiscard]] std::string EncodePngShelves(
    int count, const std::function<std::vector<Picture>(int)>& shelf);

}  // namespace gambol
