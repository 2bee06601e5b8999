#pragma once

#include "image/picture.h"
#include "puppet/vec2.h"
#include "rig/pixel_points.h"

namespace gambol {

// A figure brought to the one size at which all figures are read, so that
// neither the time taken nor any threshold depends on the picture's size.
struct Shape {
  Picture picture;  // With a clear margin; each side a multiple of kCellSide.
  Mask mask;
  cv::Mat1f depth;  // Pixels to the nearest point outside the mask.
  cv::Rect bounds;  // Of the mask.
  // A point of the original picture is here at (point + shift) * scale.
  Vec2 shift;
  float scale = 1;

  [[nodiscard]] Vec2 FromPicture(Vec2 point) const {
    return (point + shift) * scale;
  }
  [[nodiscard]] Vec2 ToPicture(Vec2 point) const {
    return point / scale - shift;
  }
  // The point itself if it is inside the mask.
  [[nodiscard]] Vec2 NearestPaint(Vec2 point) const;
  [[nodiscard]] float DepthAt(Vec2 point) const;  // Zero outside.
  // The longer side of the bounds, which lengths are judged against.
  [[nodiscard]] float span() const {
    return static_cast<float>(std::max(bounds.width, bounds.height));
  }
};

// Pixels of a Shape. Anatomy is judged once for each square of this side.
constexpr int kCellSide = 4;

// A figure's paint, cropped and small enough to resize quickly.
struct PaintSample {
  Picture paint;
  cv::Rect box;     // Where it lies in the picture.
  double area = 0;  // Of its paint, in the picture's pixels.
};

// Throws Error if the figure has no paint.
[[nodiscard]] PaintSample SampleOf(const Picture& figure);

// `zoom` scales the usual size.
[[nodiscard]] Shape ShapeOf(const PaintSample& sample, double zoom = 1);

}  // namespace gambol
