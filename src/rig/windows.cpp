#include "rig/windows.h"

#include <algorithm>
#include <cmath>
#include <opencv2/core.hpp>

#include "image/orientation.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of the figure's longer side. A narrower hole misleads nobody.
constexpr double kLeastWidth = 0.04;
// Widths. A taller hole is more likely the gap between legs whose feet touch.
constexpr double kMostHeight = 3;
// Of the hole's area: what its mirror image must cover.
constexpr double kLeastSymmetry = 0.9;
// A sill is this share of the hole's width, this share of its height up.
constexpr double kLeastSill = 0.7;
constexpr double kSillHeight = 0.05;
// Of the hole's width: how much of the paint round it gives its colour.
constexpr double kFrameWidth = 0.3;

bool IsWindow(const Mask& opening, int figure_side) {
  if (opening.cols < kLeastWidth * figure_side ||
      opening.rows > kMostHeight * opening.cols) {
    return false;
  }
  const Mask mirrored = Flipped(opening);
  const int sill = opening.rows - 1 - cvRound(kSillHeight * opening.rows);
  return cv::countNonZero(opening & mirrored) >=
             kLeastSymmetry * cv::countNonZero(opening) &&
         cv::countNonZero(opening.row(sill)) >= kLeastSill * opening.cols;
}

}  // namespace

Picture WithWindowsShut(const Picture& figure) {
  const Mask paint = Silhouette(figure, kVisibleAlpha);
  Picture shut = figure.clone();
  Mask opening = Mask::zeros(figure.size());
  for (const Piece& hole : FindHoles(paint)) {
    hole.Paint(opening, 255);
    if (IsWindow(opening(hole.box), std::max(figure.cols, figure.rows))) {
      const Mask frame =
          Grown(opening, cvCeil(kFrameWidth * hole.box.width)) & paint;
      shut.setTo(cv::mean(figure, frame), Grown(opening, 1));
    }
    hole.Paint(opening, 0);
  }
  return shut;
}

}  // namespace gambol
