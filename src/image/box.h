#pragma once

#include <opencv2/core/types.hpp>

namespace gambol {

// `box` with `margin` more pixels on every side.
[[nodiscard]] inline cv::Rect Inflated(cv::Rect box, int margin) {
  return box + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin);
}

}  // namespace gambol
