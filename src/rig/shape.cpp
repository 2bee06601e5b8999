#include "rig/shape.h"

#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "image/chamfer.h"
#include "image/pieces.h"
#include "rig/windows.h"

namespace gambol {
namespace {

// Pixels. A figure is scaled to this much paint, so a spindly one is seen
// larger than a stout one, but never past the longest side.
constexpr double kPaintedArea = 22'000;
constexpr double kLongestSide = 320;
constexpr int kMargin = 2 * kCellSide;
// Pixels a side. A larger picture is thinned out before it is measured.
constexpr int kLargestMeasured = 800;
// A figure that encloses this many times its own paint is an empty outline.
constexpr double kHollowRatio = 1.7;
// A break in an outline is closed if half this many would fit along its side.
constexpr int kGapsInSide = 300;

int PaddedSide(int side) {
  return (side + kCellSide - 1) / kCellSide * kCellSide + 2 * kMargin;
}

// The most opaque pixel on the diagonal of each square, which is far quicker
// than filtering them all and still keeps hairlines.
Picture Thinned(const Picture& picture, int step) {
  Picture thinned = Picture::zeros((picture.rows + step - 1) / step,
                                   (picture.cols + step - 1) / step);
  for (int y = 0; y < picture.rows; ++y) {
    for (int x = y % step, column = 0; x < picture.cols; x += step, ++column) {
      cv::Vec4b& kept = thinned(y / step, column);
      if (picture(y, x)[kAlpha] > kept[kAlpha]) kept = picture(y, x);
    }
  }
  return thinned;
}

// Lines round a clear inside are read as the same lines on white.
Picture WithInsideFilled(const Picture& picture) {
  const Mask lines = Silhouette(picture, kVisibleAlpha);
  const int gap = 1 + std::max(picture.rows, picture.cols) / kGapsInSide;
  const Mask filled = Shrunk(WithoutHoles(Grown(lines, gap)), gap) | lines;
  if (cv::countNonZero(filled) < kHollowRatio * cv::countNonZero(lines)) {
    return picture;
  }
  Picture result = picture.clone();
  for (int y = 0; y < result.rows; ++y) {
    for (int x = 0; x < result.cols; ++x) {
      if (filled(y, x) == 0) continue;
      cv::Vec4b& pixel = result(y, x);
      pixel = cv::Vec4b::all(255) -
              (cv::Vec4b::all(255) - pixel) * (pixel[kAlpha] / 255.0);
      pixel[kAlpha] = 255;
    }
  }
  return result;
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

PaintSample SampleOf(const Picture& figure) {
  const cv::Rect box = PaintedBounds(figure);
  if (box.empty()) {
    throw Error("the picture is wholly transparent; give one with a figure");
  }
  const int step = 1 + std::max(box.width, box.height) / kLargestMeasured;
  const Picture paint = WithWindowsShut(
      WithInsideFilled(step > 1 ? Thinned(figure(box), step) : figure(box)));
  const double area =
      std::max(1, cv::countNonZero(Silhouette(paint, kVisibleAlpha)));
  return {paint, box, area * step * step};
}

Shape ShapeOf(const PaintSample& sample, double zoom) {
  const auto& [paint, box, area] = sample;
  const int longest = std::max(box.width, box.height);
  const double scale =
      zoom * std::min(std::sqrt(kPaintedArea / area), kLongestSide / longest);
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
  shape.depth = ChamferDistance(~shape.mask);
  return shape;
}

}  // namespace gambol
