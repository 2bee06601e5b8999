#include "motion/sources.h"

#include <cmath>
#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "motion/cubic_mix.h"

namespace gambol {
namespace {

constexpr float kSameMotion = 1.5F;  // Pixels of the sources.
// Of the long side, from the nearer drawing. Paint that has come further is
// sampled softly, and fully so at twice this: its place is least sure, and the
// eye cannot hold its lines. A body that only bobs stays sharp.
constexpr float kFarMove = 0.012F;

// How a vector changes from cell to cell, among those that are one motion.
cv::Point2f Slope(const cv::Vec2f* own, int step) {
  cv::Point2f slope;
  for (const cv::Vec2f& gap : {own[step] - *own, *own - own[-step]}) {
    if (gap.dot(gap) < kSameMotion * kSameMotion) slope += cv::Point2f(gap) / 2;
  }
  return slope;
}

MixCell::Source SourceOf(const Flow& way, cv::Point cell, int factor) {
  const cv::Point2f across = Slope(&way(cell), 1);
  const cv::Point2f down = Slope(&way(cell), way.cols);
  const cv::Point2f moved = cv::Point2f(cell) + cv::Point2f(way(cell));
  return {.first = factor * moved - (factor - 1) / 2.0F * (across + down),
          .across = across + cv::Point2f(1, 0),
          .down = down + cv::Point2f(0, 1)};
}

}  // namespace

Premultiplied PaintBetween(const Premultiplied& first,
                           const Premultiplied& second,
                           const Sources& sources) {
  Mask inner = sources.reached.clone();
  cv::rectangle(inner, {{0, 0}, inner.size()}, 0);
  const int factor = first.pixels.cols / inner.cols;
  const double far = kFarMove * std::max(inner.cols, inner.rows);
  const auto& [back, onward] = sources.ways;
  std::vector<MixCell> cells;
  cells.reserve(cv::countNonZero(inner));
  ForEachInside(inner, [&](cv::Point cell) {
    const double come = std::min(cv::norm(back(cell)), cv::norm(onward(cell)));
    cells.push_back(
        {.corner = cell * factor,
         .sources = {SourceOf(back, cell, factor),
                     SourceOf(onward, cell, factor)},
         .softness = static_cast<float>(std::clamp(come / far - 1, 0.0, 1.0))});
  });
  cv::Mat1b shares;
  sources.share.convertTo(shares, CV_8U, 255);
  cv::resize(shares, shares, first.pixels.size());
  Premultiplied made{cv::Mat4b::zeros(first.pixels.size())};
  MixCells(first, second, shares, cells, factor, made);
  return made;
}

}  // namespace gambol
