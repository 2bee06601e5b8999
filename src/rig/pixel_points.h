#pragma once

#include <opencv2/core.hpp>

#include "puppet/vec2.h"

namespace gambol {

[[nodiscard]] inline Vec2 CornerOf(cv::Point pixel) {
  return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

[[nodiscard]] inline Vec2 CentreOf(cv::Point pixel) {
  return CornerOf(pixel) + Vec2{0.5F, 0.5F};
}

[[nodiscard]] inline cv::Point PixelAt(Vec2 point) {
  return {cvFloor(point.x), cvFloor(point.y)};
}

}  // namespace gambol
