#include "cut/morphology.h"

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "image/chamfer.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Pixels. Up to here dilating is quicker than a distance transform.
constexpr float kMaxKernelRadius = 4;
// Painting a run takes as long as measuring the distance of this many pixels.
constexpr double kPixelsToARun = 3;

// The runs that have nothing of the mask next to them, `way` rows further down.
std::vector<PixelRun> EdgeRuns(const Mask& mask, int way) {
  Mask edge = mask.clone();
  const cv::Range upper(0, mask.rows - 1);
  const cv::Range lower(1, mask.rows);
  if (mask.rows > 1) {
    edge.rowRange(way > 0 ? upper : lower) -=
        mask.rowRange(way > 0 ? lower : upper);
  }
  return FindRuns(edge);
}

// For each row of a disc from its middle down, how far it reaches sideways.
std::vector<int> HalfWidths(float radius) {
  const int side = static_cast<int>(radius) + 1;
  Mask centre = Mask::zeros(side, side);
  centre(0, 0) = 255;
  const Mask quarter = DistanceTo(centre) <= radius;
  std::vector<int> widths(side);
  for (int y = 0; y < side; ++y) {
    widths[y] = cv::countNonZero(quarter.row(y)) - 1;
  }
  return widths;
}

// Sweeps a disc along the mask's edges, unless measuring distances is quicker.
void Grow(const Mask& mask, float radius, Mask grown) {
  const std::vector<PixelRun> bottoms = EdgeRuns(mask, 1);
  const std::vector<PixelRun> tops = EdgeRuns(mask, -1);
  const double runs =
      static_cast<double>(bottoms.size() + tops.size()) + radius;
  if (kPixelsToARun * runs * radius > static_cast<double>(mask.total())) {
    cv::compare(DistanceTo(mask), radius, grown, cv::CMP_LE);
    return;
  }
  const std::vector<int> widths = HalfWidths(radius);
  const auto paint = [&](const PixelRun& run, int down) {
    const int y = run.y + down;
    if (y < 0 || y >= grown.rows) return;
    const int width = widths[std::abs(down)];
    std::fill(grown[y] + std::max(run.begin - width, 0),
              grown[y] + std::min(run.end + width, grown.cols), 255);
  };
  for (const PixelRun& run : FindRuns(mask)) paint(run, 0);
  for (int rows = 1; rows < std::ssize(widths); ++rows) {
    for (const PixelRun& run : bottoms) paint(run, rows);
    for (const PixelRun& run : tops) paint(run, -rows);
  }
}

}  // namespace

cv::Mat1f DistanceTo(const Mask& mask) { return ChamferDistance(mask); }

Mask GrownRound(const Mask& mask, float radius) {
  if (radius > kMaxKernelRadius) {
    Mask grown = Mask::zeros(mask.size());
    const cv::Rect near = BoxWithMargin(mask, cvCeil(radius));
    if (!near.empty()) Grow(mask(near) == 255, radius, grown(near));
    return grown;
  }
  const int reach = static_cast<int>(radius);
  Mask disc(2 * reach + 1, 2 * reach + 1);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      disc(y + reach, x + reach) = std::hypot(x, y) <= radius ? 1 : 0;
    }
  }
  Mask grown;
  cv::dilate(mask, grown, disc, {-1, -1}, 1,
             cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  return grown;
}

Mask ShrunkRound(const Mask& mask, float radius) {
  return ~GrownRound(~mask, radius);
}

NearestOf::NearestOf(const Mask& mask) : places_(PixelsOf(mask)) {
  cv::Mat1f distance;
  cv::distanceTransform(~mask, distance, labels_, cv::DIST_L2, cv::DIST_MASK_5,
                        cv::DIST_LABEL_PIXEL);
}

std::optional<cv::Vec4b> MeanAround(const Picture& picture, const Mask& where,
                                    cv::Point centre, int radius) {
  cv::Vec4i sum;
  int count = 0;
  ForEachAround(centre, radius, picture.size(), [&](cv::Point pixel) {
    if (where(pixel) == 0) return;
    sum += cv::Vec4i(picture(pixel));
    ++count;
  });
  if (count == 0) return std::nullopt;
  return cv::Vec4b(sum / count);
}

Mask Closed(const Mask& mask, float radius) {
  const int border = cvCeil(radius) + 1;
  Mask padded;
  cv::copyMakeBorder(mask, padded, border, border, border, border,
                     cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
  return ShrunkRound(GrownRound(padded, radius),
                     radius)(cv::Rect({border, border}, mask.size()));
}

Mask PlainPixels(const Picture& picture, int levels) {
  cv::Mat4b range;
  cv::morphologyEx(picture, range, cv::MORPH_GRADIENT, cv::Mat());
  Mask plain;
  cv::inRange(range, cv::Scalar::all(0), cv::Scalar::all(levels), plain);
  return plain;
}

std::vector<cv::Point> PixelsOf(const Mask& mask) {
  std::vector<cv::Point> pixels;
  if (mask.empty()) return pixels;
  pixels.reserve(cv::countNonZero(mask));
  ForEachInside(mask != 0, [&](cv::Point pixel) { pixels.push_back(pixel); });
  return pixels;
}

}  // namespace gambol
