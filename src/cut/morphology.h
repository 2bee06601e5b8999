#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "image/box.h"
#include "image/picture.h"
#include "image/pieces.h"
#include "rig/pixel_points.h"

namespace gambol {

// Each pixel's distance to the nearest one in the mask.
[[nodiscard]] cv::Mat1f DistanceTo(const Mask& mask);

// By a disc, in a time that does not grow with the radius.
[[nodiscard]] Mask GrownRound(const Mask& mask, float radius);
[[nodiscard]] Mask ShrunkRound(const Mask& mask, float radius);
[[nodiscard]] Mask Closed(const Mask& mask, float radius);  // Both in turn.

// Where no channel varies by more than `levels` across three pixels.
[[nodiscard]] Mask PlainPixels(const Picture& picture, int levels);

[[nodiscard]] std::vector<cv::Point> PixelsOf(const Mask& mask);

// The median of a value at each of these pixels, which it reorders.
template <class ValueAt>
[[nodiscard]] auto MedianOver(std::vector<cv::Point>& pixels,
                              const ValueAt& value_at) {
  const auto value = [&](cv::Point pixel) { return value_at(pixel); };
  const auto middle = pixels.begin() + std::ssize(pixels) / 2;
  std::ranges::nth_element(pixels, middle, {}, value);
  return value(*middle);
}

// For each pixel, the nearest one of a mask that is not empty.
class NearestOf {
 public:
  explicit NearestOf(const Mask& mask);

  // Labels count the mask's pixels in reading order.
  [[nodiscard]] cv::Point operator()(cv::Point pixel) const {
    return places_[labels_(pixel) - 1];
  }

 private:
  std::vector<cv::Point> places_;
  cv::Mat1i labels_;
};

// The mean colour of the pixels of `where` in the square round `centre`, if
// any.
[[nodiscard]] std::optional<cv::Vec4b> MeanAround(const Picture& picture,
                                                  const Mask& where,
                                                  cv::Point centre, int radius);

[[nodiscard]] inline Vec2 MiddleOf(const Piece& piece) {
  return CornerOf(piece.box.tl() + piece.box.br()) / 2;
}

// `box` with a margin, as far as `size` allows.
[[nodiscard]] inline cv::Rect WithMargin(cv::Rect box, int margin,
                                         cv::Size size) {
  return Inflated(box, margin) & cv::Rect({}, size);
}

// Calls `visit` with each pixel of the square round `centre`.
template <class Visit>
void ForEachAround(cv::Point centre, int radius, cv::Size size, Visit visit) {
  const cv::Rect window = WithMargin({centre, cv::Size(1, 1)}, radius, size);
  for (int y = window.y; y < window.br().y; ++y) {
    for (int x = window.x; x < window.br().x; ++x) visit(cv::Point(x, y));
  }
}

}  // namespace gambol
