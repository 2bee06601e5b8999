#pragma once

#include <optional>
#include <string_view>

#include "image/picture.h"

namespace gambol {

// Decodes the commonest kinds of PNG to sRGB: still, not interlaced, and of
// eight bits a sample. It is three times as fast as libav, which then need not
// be loaded. Nothing for any other file, a damaged one, or one not of `size`.
[[nodiscard]] std::optional<Picture> DecodePlainPng(std::string_view png,
                                                    cv::Size size);

}  // namespace gambol
