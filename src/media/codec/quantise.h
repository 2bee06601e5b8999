#pragma once

#include <span>
#include <vector>

#include "image/picture.h"

namespace gambol {

// From 1 to `count` colours that stand well for the frames' solid pixels.
[[nodiscard]] std::vector<cv::Vec3b> Quantise(std::span<const Picture> frames,
                                              std::size_t count);

}  // namespace gambol
