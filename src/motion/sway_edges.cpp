#include "motion/sway_edges.h"

#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/pieces.h"
#include "motion/statistics.h"

namespace gambol {
namespace {

constexpr double kTipShare = 0.2;  // Of the part's width.

// The most that the move changes between two neighbours, and where: a tear.
Json LargestStep(const MoveField& field, const Mask& paint, cv::Point way) {
  const cv::Rect box({}, paint.size());
  double largest = -1;
  cv::Point place;
  ForEachInside(paint, [&](cv::Point at) {
    if (!box.contains(at + way) || paint(at + way) == 0) return;
    const double step = cv::norm(field.moves(at + way) - field.moves(at));
    if (step <= largest) return;
    largest = step;
    place = at + field.box.tl();
  });
  return largest < 0 ? Json() : Json{Rounded(largest, 2), place.x, place.y};
}

// How much paint stands between the part and the air, at the ends of its rows.
// A narrow strip means that the mask was drawn short of the figure's side.
Json StillStrip(const Mask& solid, const Mask& part) {
  std::vector<double> widths;
  for (const PixelRun& run : FindRuns(part)) {
    for (const auto& [start, way] :
         {std::pair(run.begin - 1, -1), {run.end, 1}}) {
      int x = start;
      const auto inside = [&] { return x >= 0 && x < solid.cols; };
      while (inside() && solid(run.y, x) != 0 && part(run.y, x) == 0) x += way;
      if (inside() && solid(run.y, x) == 0) {
        widths.push_back(std::abs(x - start));
      }
    }
  }
  if (widths.empty()) return {};
  return {{"median", Median(widths)},
          {"most", Quantile(widths, 1)},
          {"ends", widths.size()}};
}

// The end of the part that has more air round it: how far it moves, and by how
// much its pixels' moves differ from that, which is how far it is misshapen.
Json Tip(const MoveField& field, const Mask& solid, const Mask& part) {
  const cv::Rect whole = cv::boundingRect(part);
  if (whole.empty()) return {};
  const cv::Rect left(whole.tl(),
                      cv::Size(cvCeil(kTipShare * whole.width), whole.height));
  const cv::Rect right = left + cv::Point(whole.width - left.width, 0);
  const Mask open = part & Grown(~solid, 1);
  const cv::Rect tip =
      cv::countNonZero(open(left)) > cv::countNonZero(open(right)) ? left
                                                                   : right;
  cv::Scalar mean;
  cv::Scalar spread;
  cv::meanStdDev(field.moves(tip), mean, spread, part(tip));
  return {{"box", SidesOf(tip + field.box.tl())},
          {"move_mean", Rounded(cv::norm(mean), 2)},
          {"shape_px", Rounded(cv::norm(spread), 2)}};
}

}  // namespace

Json DescribeEdges(const MoveField& field, const Mask& solid,
                   const Mask& part) {
  return {{"step_across_most", LargestStep(field, part, {1, 0})},
          {"step_down_most", LargestStep(field, part, {0, 1})},
          {"still_strip", StillStrip(solid, part)},
          {"tip", Tip(field, solid, part)}};
}

}  // namespace gambol
