#include "matte/card.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "image/box.h"
#include "image/pieces.h"
#include "matte/backdrop.h"
#include "matte/corners.h"

namespace gambol {
namespace {

constexpr int kLeastCardSide = 32;  // Pixels. A smaller box is a sprite.
constexpr int kCardSlack = 8;       // Levels, between its corners.
// Of the card's height. An eye or a mouth spans less of a block.
constexpr double kLeastCardSpan = 0.35;
// Of its own box. What fills more is a block's panel, inside its outline.
constexpr double kMostFigureFill = 0.85;

constexpr double kWidestFrame = 0.025;     // Of the picture's longer side.
constexpr int kFrameContrast = 24;         // Levels.
constexpr double kLeastFrameLength = 0.9;  // Of its side.
constexpr int kFrameBlur = 2;  // Pixels over which its edge may blend or ring.

// Pixels to leave out, of a strip whose first row is the picture's border.
int FrameWidthIn(const Planes& strip) {
  const auto row = [&](int y) {
    return Planes{strip[0].row(y), strip[1].row(y), strip[2].row(y)};
  };
  for (int y = strip[0].rows - 1 - kFrameBlur; y >= kFrameBlur; --y) {
    // Unlike a rule on a page, a frame reaches the border.
    const Mask step =
        cv::min(Distance(row(y), row(y - kFrameBlur)),
                Distance(row(y + kFrameBlur), row(0))) > kFrameContrast;
    if (cv::countNonZero(step) >= kLeastFrameLength * step.cols) {
      return (y + kFrameBlur) & ~1;  // Chroma may be stored by pairs.
    }
  }
  return 0;
}

}  // namespace

cv::Rect FindPastedCard(const Picture& picture) {
  const cv::Rect box = PaintedBounds(picture, kSolidAlpha);
  if (std::min(box.width, box.height) < kLeastCardSide) return {};
  const cv::Rect inside = Inflated(box, -1);  // Its rim may be soft.
  const bool is_card =
      SharedCornerColour(picture(inside), kCardSlack) &&
      cv::countNonZero(Silhouette(picture(inside))) == inside.area();
  return is_card ? inside : cv::Rect();
}

cv::Rect FindFramedCard(const Frame& still) {
  const cv::Size size(still.size().width & ~1, still.size().height & ~1);
  const int reach =
      2 * (2 * kFrameBlur +
           cvRound(kWidestFrame * std::max(size.width, size.height) / 2));
  if (std::min(size.width, size.height) < kLeastCardSide + 2 * reach) return {};
  // Turned so that the border is on top.
  const auto width_in = [&](cv::Rect box, std::optional<cv::RotateFlags> turn) {
    Planes strip = still.Within(box).Ycc();
    for (cv::Mat1b& plane : strip) {
      if (turn) cv::rotate(std::exchange(plane, {}), plane, *turn);
    }
    return FrameWidthIn(strip);
  };
  const cv::Rect card(
      cv::Point(width_in({0, 0, reach, size.height}, cv::ROTATE_90_CLOCKWISE),
                width_in({0, 0, size.width, reach}, std::nullopt)),
      cv::Point(
          size.width - width_in({size.width - reach, 0, reach, size.height},
                                cv::ROTATE_90_COUNTERCLOCKWISE),
          size.height - width_in({0, size.height - reach, size.width, reach},
                                 cv::ROTATE_180)));
  return card.size() == size ? cv::Rect() : card;
}

bool IsFigureOnCard(const Picture& lifted) {
  if (lifted.empty()) return false;
  const std::vector<Piece> pieces =
      FindPieces(WithoutHoles(Silhouette(lifted)));
  if (pieces.empty()) return false;
  const Piece& largest = pieces.front();
  return largest.box.height >= kLeastCardSpan * lifted.rows &&
         largest.area <= kMostFigureFill * largest.box.area();
}

}  // namespace gambol
