#include "matte/faint_lines.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "matte/median.h"

namespace gambol {
namespace {

constexpr int kWidestPencil = 4;  // Pixels of radius.
// A line is summed in this many directions, at that many points to each side,
// so many pixels apart.
constexpr int kDirections = 8;
constexpr int kTapsEachSide = 3;
constexpr int kTapSpacing = 2;
constexpr int kLeastLineSum = 7;  // Levels above the grain's, on clean paper.
// In the grain's median deviations: where a line goes on, and what it must
// reach somewhere.
constexpr double kLineGoesOn = 4.5;
constexpr double kLineIsSure = 8;
// Of the picture's long side: the least length of a stroke, the widest skip
// between two, and the length of a rule or fold that runs off the page.
constexpr double kShortestStroke = 0.015;
constexpr double kWidestSkip = 0.04;
constexpr double kShortestRule = 0.4;

// For each pixel, the most that a short straight line through it gathers.
cv::Mat1b StrongestLine(const cv::Mat1b& ridges) {
  constexpr int kReach = kTapsEachSide * kTapSpacing;
  cv::Mat1b padded;
  cv::copyMakeBorder(ridges, padded, kReach, kReach, kReach, kReach,
                     cv::BORDER_CONSTANT);
  cv::Mat strongest = cv::Mat1b::zeros(ridges.size());
  cv::Mat sum;
  for (int direction = 0; direction < kDirections; ++direction) {
    const double angle = CV_PI * direction / kDirections;
    const cv::Point2d step =
        cv::Point2d(std::cos(angle), std::sin(angle)) * kTapSpacing;
    ridges.copyTo(sum);
    for (int tap = -kTapsEachSide; tap <= kTapsEachSide; ++tap) {
      const cv::Point corner =
          cv::Point(kReach, kReach) + cv::Point(step * tap);
      if (tap != 0) sum += padded({corner, ridges.size()});
    }
    cv::max(strongest, sum, strongest);
  }
  return strongest;
}

}  // namespace

Mask FindFaintLines(const cv::Mat1b& darkness, const Mask& ink) {
  const cv::Mat1b ridges =
      darkness - Grown(Shrunk(darkness, kWidestPencil), kWidestPencil);
  const cv::Mat1b strength = StrongestLine(ridges);
  const int grain = MedianLevel(strength);
  cv::Mat1b deviations;
  cv::absdiff(strength, grain, deviations);
  const double deviation =
      std::max<double>(MedianLevel(deviations), kLeastLineSum / kLineGoesOn);
  const int side = std::max(ink.cols, ink.rows);

  // A line's sum spills to its sides and past its ends, where it is not dark.
  Mask lines =
      (strength > grain + kLineGoesOn * deviation) &
      (ridges * (2 * kTapsEachSide + 1) > grain + kLineGoesOn * deviation);
  for (const Piece& piece : FindPieces(lines)) {
    const int length = std::max(piece.box.width, piece.box.height);
    if (piece.TouchesBorder(ink.size()) || length < kShortestStroke * side ||
        piece.Most(strength) < grain + kLineIsSure * deviation) {
      piece.Paint(lines, 0);
    }
  }
  for (const Piece& group :
       FindPieces(Grown(lines, cvCeil(kWidestSkip * side / 2)))) {
    const bool is_rule =
        group.TouchesBorder(ink.size()) &&
        std::max(group.box.width, group.box.height) > kShortestRule * side;
    if (is_rule || group.Most(ink) == 0) group.Paint(lines, 0);
  }
  return lines;
}

}  // namespace gambol
