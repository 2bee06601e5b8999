#pragma once

#include <optional>

#include "image/picture.h"

namespace gambol {

// The colour of the top left corner, if no other corner is further from it than
// `tolerance` levels in any channel.
[[nodiscard]] inline std::optional<cv::Vec4b> SharedCornerColour(
    const Picture& picture, int tolerance) {
  cv::Vec4b first = picture(0, 0);
  for (const int x : {0, picture.cols - 1}) {
    for (const int y : {0, picture.rows - 1}) {
      const cv::Vec4i apart = cv::Vec4i(picture(y, x)) - cv::Vec4i(first);
      if (cv::norm(apart, cv::NORM_INF) > tolerance) return std::nullopt;
    }
  }
  return first;
}

}  // namespace gambol
