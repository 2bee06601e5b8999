#include "paint/outline.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Levels. An edge pixel this near the ink in every channel will do as outline.
constexpr int kDarkEnough = 60;

}  // namespace

void MendOutline(cv::Vec4b ink, Picture& frame) {
  const Mask solid = Silhouette(frame);
  Mask touched;
  cv::dilate(solid, touched,
             cv::Matx<std::uint8_t, 3, 3>(1, 1, 1, 1, 0, 1, 1, 1, 1));
  frame.setTo(0, solid & ~touched);
  if (ink[kAlpha] == 0) return;

  Mask inner;
  cv::erode(solid, inner, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}));
  Mask inked;
  cv::inRange(frame, cv::Scalar(ink) - cv::Scalar::all(kDarkEnough),
              cv::Scalar(ink) + cv::Scalar::all(kDarkEnough), inked);
  frame.setTo(ink, solid & touched & ~inner & ~inked);
}

}  // namespace gambol
