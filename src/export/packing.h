#pragma once

#include <opencv2/core/types.hpp>
#include <span>
#include <vector>

namespace gambol {

struct Packing {
  cv::Size size;                   // Cropped to what it holds.
  std::vector<cv::Point> corners;  // Of each box, in the order given.
};

// Whether the boxes go into a square of that side.
[[nodiscard]] bool FitsIn(std::span<const cv::Size> boxes, int side);

// The smallest page found for boxes that fit. None is rotated, since Godot and
// Unity cannot turn a frame back.
[[nodiscard]] Packing Pack(std::span<const cv::Size> boxes, int side);

}  // namespace gambol
