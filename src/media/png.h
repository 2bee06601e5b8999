#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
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

// Reads back what those wrote, several times faster than ReadPicture.
// Nothing for any other file, a damaged one, or one of another size.
[[nodiscard]] std::optional<Picture> DecodeOwnPng(std::string_view png,
                                                  cv::Size size);

}  // namespace gambol
