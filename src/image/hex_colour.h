#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace gambol {

// From "#rrggbb" or "#rgb", if it is that.
[[nodiscard]] std::optional<cv::Vec3b> ParseHexColour(std::string_view text);

[[nodiscard]] std::string HexOf(cv::Vec3b colour);

}  // namespace gambol
