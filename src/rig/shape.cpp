#include "rig/shape.h"

#include <opencv2/imgproc.hpp>

#include "core/error.h"

namespace gambol {
namespace {

// Pixels. A figure is scaled to this much paint, so a spindly one is seen
// larger than a stout one, but never past the longest side.
constexpr double kPaintedArea = 22'000;
constexpr double kLongestSide = 320;
constexpr int kMargin = 2 * kCellSide;
// Pixels a side. A larger picture is thinned out before it is measured.
constexpr int kLargestMeasured = 1'280;

int PaddedSide(int side) {
  return (side + kCellSide - 1) / kCellSide * kCellSide + 2 * kMargin;
}

// Every `step`th pixel, which is far quicker than filtering them all.
Picture Thinned(const Picture& picture, int step) {
  Picture thinned((picture.rows + step - 1) / step,
                  (picture.cols + step - 1) / step);
  for (int y = 0; y < thinned.rows; ++y) {
    for (int x = 0; x < thinned.cols; ++x) {
      thinned(y, x) = picture(y * step, x * step);
    }
  }
  return thinned;
}

}  // namespace

float Shape::DepthAt(Vec2 point) const {
  const cv::Point pixel = PixelAt(point);
  return cv::Rect({}, depth.size()).contains(pixel) ? depth(pixel) : 0;
}

Vec2 Shape::NearestPaint(Vec2 point) const {
  if (DepthAt(point) > 0) return point;
  std::vector<cv::Point> painted;
  cv::findNonZero(mask, painted);
  return CentreOf(std::ranges::min(painted, {}, [&](cv::Point pixel) {
    return Distance(CentreOf(pixel), point);
  }));
}

Shape ShapeOf(const Picture& figure) {
  const cv::Rect box = PaintedBounds(figure);
  if (box.empty()) {
    throw Error("the picture is wholly transparent; give one with a figure");
  }
  const int longest = std::max(box.width, box.height);
  const int step = 1 + longest / kLargestMeasured;
  const Picture paint = step > 1 ? Thinned(figure(box), step) : figure(box);
  const double area =
      std::max(1, cv::countNonZero(Silhouette(paint, kVisibleAlpha)));
  const double scale =
      std::min(std::sqrt(kPaintedArea / area) / step, kLongestSide / longest);
  const cv::Size size(std::max(1, cvRound(box.width * scale)),
                      std::max(1, cvRound(box.height * scale)));

  Shape shape;
  shape.scale = static_cast<float>(std::max(size.width, size.height)) / longest;
  shape.shift = {kMargin / shape.scale - box.x, kMargin / shape.scale - box.y};
  shape.picture = Crop(
      Resize(paint, size),
      {-kMargin, -kMargin, PaddedSide(size.width), PaddedSide(size.height)});
  // Well under half, so that hairlines and ghosts survive the reduction.
  shape.mask = Silhouette(shape.picture, kSolidAlpha / 2);
  shape.bounds = {{kMargin, kMargin}, size};
  if (cv::countNonZero(shape.mask) == 0) shape.mask(shape.bounds) = 255;
  cv::distanceTransform(shape.mask, shape.depth, cv::DIST_L2, cv::DIST_MASK_5);
  return shape;
}

}  // namespace gambol
