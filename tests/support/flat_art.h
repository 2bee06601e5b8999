#pragma once

#include <functional>
#include <opencv2/imgproc.hpp>

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

// Flat shapes with soft edges, each laid over the last.
class FlatArt {
 public:
  explicit FlatArt(cv::Size size) : fine_(Picture::zeros(size * kFine)) {}

  FlatArt& Disc(Vec2 centre, float radius, cv::Vec4b colour) {
    cv::circle(fine_, Fine(centre), cvRound(radius * kFine), cv::Scalar(colour),
               cv::FILLED);
    return *this;
  }

  FlatArt& Line(Vec2 from, Vec2 to, float radius, cv::Vec4b colour) {
    cv::line(fine_, Fine(from), Fine(to), cv::Scalar(colour),
             cvRound(2 * radius * kFine));
    return *this;
  }

  FlatArt& Box(cv::Rect box, cv::Vec4b colour) {
    fine_({box.tl() * kFine, box.size() * kFine}) = colour;
    return *this;
  }

  // Whatever `draw` paints stays within what is painted already.
  FlatArt& Within(const std::function<void(FlatArt&)>& draw) {
    const Mask outside = ~Silhouette(fine_);
    draw(*this);
    fine_.setTo(0, outside);
    return *this;
  }

  // Each pixel is made lighter or darker by up to `tooth` levels.
  [[nodiscard]] Picture Painted(int tooth = 0) const {
    Picture picture = Resize(fine_, fine_.size() / kFine);
    cv::RNG random;
    for (cv::Vec4b& pixel : picture) {
      const int grain = random.uniform(-tooth, tooth + 1);
      if (pixel[kAlpha] == 0) continue;
      pixel = cv::Vec4i(pixel) + cv::Vec4i(grain, grain, grain, 0);
    }
    return picture;
  }

 private:
  static constexpr int kFine = 4;

  static cv::Point Fine(Vec2 point) {
    return {cvFloor(point.x * kFine), cvFloor(point.y * kFine)};
  }

  Picture fine_;
};

// The largest difference between two pixels, in any channel.
inline int Gap(cv::Vec4b a, cv::Vec4b b) {
  return static_cast<int>(cv::norm(cv::Vec4i(a) - cv::Vec4i(b), cv::NORM_INF));
}

namespace paints {
const cv::Vec4b kInk{40, 36, 52, 255};
const cv::Vec4b kSlate{86, 110, 150, 255};
const cv::Vec4b kBrass{226, 176, 52, 255};
const cv::Vec4b kCream{246, 236, 212, 255};
const cv::Vec4b kRed{206, 66, 48, 255};
const cv::Vec4b kLeaf{62, 132, 96, 255};
const cv::Vec4b kClear{};
}  // namespace paints

}  // namespace gambol
