#pragma once

#include <cstdint>
#include <span>

#include "image/picture.h"

namespace gambol {

// Converts from an embedded ICC profile for RGB or grey. Any other profile,
// or a broken one, leaves the picture as it is.
[[nodiscard]] Picture ToSrgb(const Picture& picture,
                             std::span<const std::uint8_t> profile);

// Opaque, from CMYK in which 255 is full ink. Without a profile for them, each
// ink takes away its share of the light.
[[nodiscard]] Picture InksToSrgb(const cv::Mat4b& inks,
                                 std::span<const std::uint8_t> profile);

}  // namespace gambol
