#include "cut/drawn_parts.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"
#include "image/box.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// It is drawn larger, for a soft edge: by this much, up to this many pixels.
constexpr int kMostFine = 4;
constexpr int kLargestFine = 4096;

cv::Rect BoundsOf(const Part& part) {
  cv::Rect bounds;
  const auto add = [&](Vec2 point, float radius) {
    bounds |= Inflated({PixelAt(point), cv::Size(1, 1)}, cvCeil(radius) + 1);
  };
  for (const Joint& joint : part.joints) add(joint.at, joint.radius);
  for (const Vec2 corner : part.outline) add(corner, 0);
  return bounds;
}

}  // namespace

Sheet DrawnSheet(const Part& part, bool hard_edged) {
  const cv::Rect box = BoundsOf(part);
  const int times =
      std::clamp(kLargestFine / std::max(box.width, box.height), 1, kMostFine);
  const Rig fine = Transformed({.parts = {part}}, -CornerOf(box.tl()),
                               static_cast<float>(times));
  Mask cover;
  cv::resize(RegionOf(fine.parts[0], 1, {{}, box.size() * times}), cover,
             box.size(), 0, 0, cv::INTER_AREA);
  if (hard_edged) cover = cover >= kSolidAlpha;
  const cv::Vec3b colour = part.paint.value_or(cv::Vec3b());
  Sheet sheet{
      .picture = Picture(box.size(), {colour[0], colour[1], colour[2], 0}),
      .origin = box.tl(),
      .weld = Mask::zeros(box.size())};
  cv::insertChannel(cover, sheet.picture, kAlpha);
  return sheet;
}

Picture WithDrawnParts(const Picture& figure, const Rig& rig) {
  Picture whole = figure;
  for (const Part& part : rig.parts) {
    if (!part.paint) continue;
    if (whole.data == figure.data) whole = figure.clone();
    const Sheet sheet = DrawnSheet(part, /*hard_edged=*/true);
    const Picture drawn = Crop(sheet.picture, {-sheet.origin, figure.size()});
    drawn.copyTo(whole, Silhouette(drawn) & ~Silhouette(whole));
  }
  return whole;
}

}  // namespace gambol
