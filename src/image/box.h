#pragma once

#include <algorithm>
#include <array>
#include <opencv2/core/types.hpp>

namespace gambol {

// Left, top, right and bottom, the last two one past the end.
template <class Length>
[[nodiscard]] std::array<Length, 4> SidesOf(cv::Rect_<Length> box) {
  return {box.x, box.y, box.br().x, box.br().y};
}

// To the nearest pixel, but never empty.
[[nodiscard]] inline cv::Size ScaledSize(cv::Size size, double scale) {
  return {std::max(cvRound(size.width * scale), 1),
          std::max(cvRound(size.height * scale), 1)};
}

// `box` with `margin` more pixels on every side.
[[nodiscard]] inline cv::Rect Inflated(cv::Rect box, int margin) {
  return box + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin);
}

}  // namespace gambol
