#include "motion/sway_weights.h"

#include <algorithm>
#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/pieces.h"
#include "motion/statistics.h"
#include "motion/warp.h"

namespace gambol {
namespace {

constexpr double kRimSlope = 0.9;  // Just short of folding.
// Pixels:
constexpr int kHangPast = 3;  // Above a region, where a hanging one stops.
constexpr int kSoftEdge = 2;
constexpr int kCreaseUp = 5;  // From a mask's edge, where a crease is sought.
constexpr int kCreaseDown = 3;
constexpr int kCreaseSpan = 2;  // Columns each way that must agree on it.

// Full within `inner`, and nothing past `outer`.
struct Ring {
  cv::Size2d inner;
  cv::Size2d outer;

  [[nodiscard]] double narrowest() const {
    return std::min(outer.width - inner.width, outer.height - inner.height);
  }

  [[nodiscard]] float WeightAt(cv::Point2d at) const {
    // Where the ray through the point meets an ellipse, in the point's lengths.
    const auto meeting = [&](cv::Size2d radii) {
      return 1 / std::sqrt(std::pow(at.x / radii.width, 2) +
                           std::pow(at.y / radii.height, 2));
    };
    if (at == cv::Point2d()) return 1;
    const double near = inner.empty() ? 0 : meeting(inner);
    return Falloff((1 - near) / (meeting(outer) - near));
  }
};

// The lowest row of the mask in each column; -1 where it has none.
std::vector<int> FloorOf(const Mask& mask) {
  std::vector<int> floor(mask.cols, -1);
  ForEachInside(mask, [&](cv::Point at) { floor[at.x] = at.y; });
  return floor;
}

Mask Below(const Mask& part, int floor_beside) {
  std::vector<int> floor = FloorOf(part);
  const cv::Rect box = cv::boundingRect(part);
  if (box.empty()) return Mask::zeros(part.size());
  const auto columns = std::span(floor).subspan(box.x, box.width);
  const int near_side = std::min(floor_beside + 1, box.width);
  std::fill_n(floor.begin(), box.x, std::ranges::max(columns.first(near_side)));
  std::fill(floor.begin() + box.br().x, floor.end(),
            std::ranges::max(columns.last(near_side)));
  Mask below = Mask::zeros(part.size());
  for (int x = 0; x < part.cols; ++x) {
    if (floor[x] < 0) floor[x] = floor[x - 1];  // Between two pieces.
    below.col(x).rowRange(floor[x] + 1, part.rows) = 255;
  }
  return below;
}

Mask AtCrease(const Mask& mask, const Picture& frame) {
  const Mask solid = Silhouette(frame);
  cv::Mat1b luma;
  cv::cvtColor(frame, luma, cv::COLOR_RGBA2GRAY);
  luma.setTo(255, ~solid);
  const std::vector<int> floor = FloorOf(mask & solid);
  std::vector<int> crease(mask.cols, -1);
  for (int x = 0; x < mask.cols; ++x) {
    const int y = floor[x];
    if (y < 0 || y + 1 == mask.rows || solid(y + 1, x) == 0) continue;
    const int top = std::max(y - kCreaseUp, 0);
    cv::Point darkest;
    cv::minMaxLoc(
        luma.col(x).rowRange(top, std::min(y + kCreaseDown + 1, mask.rows)),
        nullptr, nullptr, &darkest);
    crease[x] = top + darkest.y;
  }
  Mask creased = mask.clone();
  for (int x = 0; x < mask.cols; ++x) {
    if (crease[x] < 0) continue;
    std::vector<double> rows(
        crease.begin() + std::max(x - kCreaseSpan, 0),
        crease.begin() + std::min(x + kCreaseSpan + 1, mask.cols));
    std::erase(rows, -1);
    const int row = cvFloor(Median(rows));
    creased.col(x).rowRange(std::min(floor[x], row), row + 1) = 255;
    creased.col(x).rowRange(row + 1, mask.rows) = 0;
  }
  return creased;
}

}  // namespace

WeightPatch WeighRegion(const SwayRegion& region, const SwayBand& band,
                        double reach) {
  Ring below{region.radii * region.flat, region.radii};
  Ring above = below;
  if (band.width || band.up_flat) {
    const double margin = band.margin.value_or(std::ceil(reach) + 1);
    double width = band.width.value_or(0);
    if (width == 0) width = std::ceil(reach * kFalloffSlope) + 1;
    below.inner = region.radii + cv::Size2d(margin, margin);
    below.outer = below.inner + cv::Size2d(width, width);
    above = below;
    if (band.up_flat) {
      above.inner.height = *band.up_flat * region.radii.height;
      const double to_top =
          region.radii.height - above.inner.height + kHangPast;
      above.outer.height =
          above.inner.height +
          (band.up_width > 0 ? band.up_width : std::max(width, to_top));
    }
  }
  const cv::Point2d top_left(below.outer.width, above.outer.height);
  WeightPatch patch{
      .box = Inflated({cv::Point(region.centre - top_left),
                       cv::Point(region.centre + cv::Point2d(below.outer))},
                      2),
      .narrowest = std::min(above.narrowest(), below.narrowest())};
  if (band.width) {
    patch.margin = below.inner.width - region.radii.width;
    patch.band = below.outer.width - below.inner.width;
  }
  patch.weights.create(patch.box.size());
  for (int y = 0; y < patch.box.height; ++y) {
    for (int x = 0; x < patch.box.width; ++x) {
      const cv::Point2d at =
          cv::Point2d(patch.box.x + x, patch.box.y + y) - region.centre;
      patch.weights(y, x) = (at.y < 0 ? above : below).WeightAt(at);
    }
  }
  // Between ellipses of unlike shapes, the weight falls faster than on an axis.
  const double steepest =
      std::max(Strain({.moves = Times(patch.weights, {1, 0})}),
               kFalloffSlope / patch.narrowest);
  patch.narrowest = kFalloffSlope / steepest;
  return patch;
}

Mask EllipseMask(const SwayRegion& region, cv::Size size) {
  Mask mask = Mask::zeros(size);
  cv::ellipse(mask, region.centre, region.radii, 0, 0, 360, 255, cv::FILLED);
  return mask;
}

cv::Size2d RimFor(std::span<const cv::Point2d> moves, double scale,
                  std::optional<double> shear) {
  cv::Size2d most;
  for (const cv::Point2d move : moves) {
    most = {std::max(most.width, std::abs(move.x) * kFalloffSlope),
            std::max(most.height, std::abs(move.y) * kFalloffSlope)};
  }
  cv::Size2d rim(std::ceil(most.width) + 1, std::ceil(most.height) + 1);
  const auto too_steep = [&](cv::Point2d move) {
    return kFalloffSlope * std::hypot(move.x / rim.width, move.y / rim.height) >
           kRimSlope;
  };
  while (std::ranges::any_of(moves, too_steep)) rim += cv::Size2d(1, 1);
  rim *= scale;
  if (!shear) return rim;
  return {std::max(rim.width, most.height / *shear),
          std::max(rim.height, most.width / *shear)};
}

Mask PreparedMask(const Mask& mask, const Picture& frame,
                  const SwayLayer& layer) {
  const Mask drawn = layer.crease ? AtCrease(mask, frame) : mask;
  Mask worn = Shrunk(drawn, layer.shrink);
  if (!layer.crease || !layer.over) return worn;
  // The crease is the picture's own edge, so a sliding part reaches it.
  return worn | (drawn & Below(worn, 0) & Grown(worn, layer.shrink));
}

LayerWeights WeighLayer(const Picture& frame, const Mask& part,
                        const Mask& held, const SwayLayer& layer,
                        cv::Size2d rim) {
  const Mask solid = Silhouette(frame);
  const Mask visible = Silhouette(frame, layer.clear_alpha);
  const Mask left_out = held & ~part;
  const Mask below = Below(part & solid, layer.floor_beside) & ~left_out;
  const Mask outline = Grown(part, layer.own_outline) &
                       Grown(~visible, layer.own_outline) & ~below & ~left_out;
  const Mask own = (part | outline) & solid;
  // A soft pixel beside other paint is that paint's edge, unless the part
  // slides.
  Mask theirs = Grown(solid & ~own, 1);
  if (layer.over) theirs &= layer.over_solid ? left_out : below;
  const Mask moving =
      own | (Grown(own, kSoftEdge) & visible & ~solid & ~theirs & ~left_out);

  Mask anchors = visible & ~moving;
  if (layer.over) anchors &= ~(below & (layer.over_solid ? solid : visible));
  LayerWeights result{.travelling = moving};
  cv::Mat1f slack(frame.size(), 1.0F);
  if (layer.membrane) {
    const double reach = *layer.membrane + 1;
    slack = 1 - RimWeight(moving, {reach, reach});
    const Mask membrane = below & visible & (slack > 0);
    result.travelling = moving | membrane;
    if (layer.unpin) anchors &= ~membrane;
    // Above the floor it is the rim that holds the part.
    slack = cv::max(slack, cv::Mat1f(1 - RimWeight(~below, {reach, reach})));
  }
  result.weights = cv::min(RimWeight(anchors, rim), slack);
  if (layer.rim_round) {
    const cv::Rect box = cv::boundingRect(own);
    Mask beside = anchors & ~below;
    beside.colRange(box.x, box.br().x) = 0;
    const double round = std::max(rim.width, rim.height);
    result.weights = cv::min(result.weights, RimWeight(beside, {round, round}));
  }
  return result;
}

}  // namespace gambol
