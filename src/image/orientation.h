#pragma once

#include <opencv2/core.hpp>

namespace gambol {

// A copy with left and right swapped.
template <class Pixel>
[[nodiscard]] cv::Mat_<Pixel> Flipped(const cv::Mat_<Pixel>& image) {
  cv::Mat_<Pixel> flipped;
  cv::flip(image, flipped, 1);
  return flipped;
}

// Turns and mirrors stored pixels as an EXIF orientation, 1 to 8, says.
[[nodiscard]] inline cv::Mat Upright(const cv::Mat& stored, int orientation) {
  // cv::flip's codes, for the four orientations of each half but the first.
  constexpr int kPlainFlips[] = {1, -1, 0};
  cv::Mat turned = orientation > 4 ? cv::Mat(stored.t()) : stored;
  const int flip = (orientation - 1) % 4;
  if (flip == 0) return turned;
  cv::Mat upright;
  cv::flip(turned, upright, kPlainFlips[flip - 1]);
  return upright;
}

}  // namespace gambol
