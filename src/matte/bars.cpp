#include "matte/bars.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

constexpr int kBlackLuma = 36;  // Levels, in either range, with room for noise.
// Pixels. The line beside a bar is blended with it, and rings.
constexpr int kBarFringe = 4;
// Of a line's length. Less than this lit is a logo in the bar.
constexpr double kLitShare = 0.3;
// Of the frame's side. Bars are centred, which a figure seldom is.
constexpr double kMaxOffCentre = 0.03;

bool CornersAre(bool lit, const Frame& frame, cv::Rect box) {
  for (const int x : {box.x, box.br().x - 2}) {
    for (const int y : {box.y, box.br().y - 2}) {
      const int luma = frame.Within({x, y, 2, 2}).Ycc(1)[0](0, 0);
      if ((luma > kBlackLuma) == lit) continue;
      return false;
    }
  }
  return true;
}

// The span from the first lit line to the last, less the fringe beside a bar.
cv::Range LitSpan(const Mask& lit, int length) {
  const auto is_lit = [&](int y) {
    return cv::countNonZero(lit.row(y)) > kLitShare * lit.cols;
  };
  int begin = 0;
  int end = lit.rows;
  while (begin < end && !is_lit(begin)) ++begin;
  while (begin < end && !is_lit(end - 1)) --end;
  if (std::abs(begin + end - lit.rows) > 2 * kMaxOffCentre * lit.rows) {
    return {};
  }
  return {begin == 0 ? 0 : 2 * begin + kBarFringe,
          end == lit.rows ? length : 2 * end - kBarFringe};
}

}  // namespace

cv::Rect FindStage(const Frame& frame) {
  const cv::Rect whole({}, frame.size());
  if (std::min(whole.width, whole.height) < 8 * kBarFringe ||
      !CornersAre(/*lit=*/false, frame, whole)) {
    return whole;
  }
  const Mask lit = frame.Ycc(1)[0] > kBlackLuma;
  const cv::Range rows = LitSpan(lit, whole.height);
  if (rows.size() < whole.height / 4) return whole;
  const cv::Range columns = LitSpan(
      Mask(lit.rowRange(rows.start / 2, rows.end / 2).t()), whole.width);
  if (columns.size() < whole.width / 4) return whole;
  const cv::Rect stage(columns.start, rows.start, columns.size(), rows.size());
  const bool spans = stage.width == whole.width || stage.height == whole.height;
  return spans && CornersAre(/*lit=*/true, frame, stage) ? stage : whole;
}

}  // namespace gambol
