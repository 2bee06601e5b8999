#include "motion/wrap_blend.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Levels outside the range of a pixel's neighbours. More is movement.
constexpr int kRedrawLevels = 12;
constexpr int kFeather = 7;  // Pixels.

// Where `a` has something that is nowhere within a pixel in `b`.
Mask Strays(const cv::Mat4b& a, const cv::Mat4b& b) {
  cv::Mat4b least;
  cv::Mat4b most;
  cv::erode(b, least, {});
  cv::dilate(b, most, {});
  cv::subtract(least, a, least);
  cv::subtract(a, most, most);
  // With one channel, OpenCV compares a vector at a time.
  const cv::Mat beyond = cv::Mat(least | most).reshape(1) > kRedrawLevels;
  return cv::Mat1i(a.rows, a.cols, reinterpret_cast<int*>(beyond.data)) != 0;
}

// 255 where the two show the same thing, fading to 0 round what has moved.
Mask Unmoved(const cv::Mat4b& a, const cv::Mat4b& b) {
  Mask moved = Strays(a, b) | Strays(b, a);
  cv::dilate(moved, moved, Mask::ones(kFeather, kFeather));
  cv::blur(moved, moved, {kFeather, kFeather});
  return ~moved;
}

cv::Mat4s Weighted(const cv::Mat4s& values, const Mask& weight, double share) {
  cv::Mat weights;
  cv::merge(std::vector<cv::Mat>(4, weight), weights);
  cv::Mat weighted;
  cv::multiply(values, weights, weighted, share / 255, CV_16S);
  return weighted;
}

}  // namespace

WrapBlend::WrapBlend(const Premultiplied& first, const Premultiplied& redrawn)
    : box_(PaintedBounds(first.pixels) | PaintedBounds(redrawn.pixels)) {
  if (box_.empty()) box_ = {0, 0, 1, 1};
  redrawn_.pixels = Crop(redrawn.pixels, box_);
  const cv::Mat4b target = Crop(first.pixels, box_);
  cv::subtract(target, redrawn_.pixels, difference_, cv::noArray(), CV_16S);
  difference_ = Weighted(difference_, Unmoved(target, redrawn_.pixels), 1);
}

Premultiplied WrapBlend::Apply(const Premultiplied& frame, double share) const {
  const cv::Mat4b before = Crop(frame.pixels, box_);
  // The difference belongs only where this frame has reached the redrawn pose.
  cv::Mat4b after;
  cv::add(before,
          Weighted(difference_, Unmoved(before, redrawn_.pixels), share), after,
          cv::noArray(), CV_8U);
  Premultiplied blended{frame.pixels.clone()};
  after.copyTo(blended.pixels(box_));
  return blended;
}

}  // namespace gambol
