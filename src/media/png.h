#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "image/picture.h"

namespace gambol {

[[nodiscard]] std::string EncodePng(const Picture& picture);

// One PNG of pictures of the same height, side by side.
[[nodiscard]] std::string EncodePngStrip(std::span<const Picture> pictures);

// Reads back what those two wrote, several times faster than ReadPicture.
// Nothing for any other file, a damaged one, or one of another size.
[[nodiscard]] std::optional<Picture> DecodeOwnPng(std::string_view png,
                                                  cv::Size size);

}  // namespace gambol
