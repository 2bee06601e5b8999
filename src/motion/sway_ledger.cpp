#include "motion/sway_ledger.h"

#include <algorithm>

namespace gambol {
namespace {

// Areas past which a drawn line is visibly thinner or thicker.
constexpr double kPressedArea = 0.85;
constexpr double kStretchedArea = 1.15;

}  // namespace

PaintStrain MeasurePaintStrain(const Picture& cell, const MoveField& field) {
  PaintStrain strain;
  const cv::Mat2f& moves = field.moves;
  for (int y = 0; y + 1 < moves.rows; ++y) {
    for (int x = 0; x + 1 < moves.cols; ++x) {
      const cv::Point at = field.box.tl() + cv::Point(x, y);
      if (cell(at)[kAlpha] < kSolidAlpha) continue;
      const double area = AreaKept(moves(y, x + 1) - moves(y, x),
                                   moves(y + 1, x) - moves(y, x));
      if (area < kPressedArea) {
        ++strain.pressed;
        strain.pressed_box |= cv::Rect(at, cv::Size(1, 1));
      } else if (area > kStretchedArea) {
        ++strain.stretched;
        strain.stretched_box |= cv::Rect(at, cv::Size(1, 1));
      }
      strain.least_area = std::min(strain.least_area, area);
      strain.most_area = std::max(strain.most_area, area);
      strain.longest_move =
          std::max(strain.longest_move, cv::norm(moves(y, x)));
    }
  }
  return strain;
}

Json DescribeLedger(std::span<const PaintStrain> cells) {
  Json ledger;
  for (const PaintStrain& cell : cells) {
    ledger["pressed_px"].push_back(cell.pressed);
    ledger["stretched_px"].push_back(cell.stretched);
    ledger["area_least"].push_back(Rounded(cell.least_area, 3));
    ledger["area_most"].push_back(Rounded(cell.most_area, 3));
    ledger["move_most_px"].push_back(Rounded(cell.longest_move, 2));
  }
  return ledger;
}

}  // namespace gambol
