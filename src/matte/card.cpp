#include "matte/card.h"

#include <algorithm>
#include <vector>

#include "image/box.h"
#include "image/pieces.h"
#include "matte/corners.h"

namespace gambol {
namespace {

constexpr int kLeastCardSide = 32;  // Pixels. A smaller box is a sprite.
constexpr int kCardSlack = 8;       // Levels, between its corners.
// Of the card's width and height. An eye or a mouth spans less of a block.
constexpr double kLeastCardSpan = 0.4;
// Of its own box. What fills more is a block's panel, inside its outline.
constexpr double kMostFigureFill = 0.85;

}  // namespace

cv::Rect FindCard(const Picture& picture) {
  const cv::Rect box = PaintedBounds(picture, kSolidAlpha);
  if (std::min(box.width, box.height) < kLeastCardSide) return {};
  const cv::Rect inside = Inflated(box, -1);  // Its rim may be soft.
  const bool is_card =
      SharedCornerColour(picture(inside), kCardSlack) &&
      cv::countNonZero(Silhouette(picture(inside))) == inside.area();
  return is_card ? inside : cv::Rect();
}

bool IsFigureOnCard(const Picture& lifted) {
  if (lifted.empty()) return false;
  const std::vector<Piece> pieces =
      FindPieces(WithoutHoles(Silhouette(lifted)));
  if (pieces.empty()) return false;
  const Piece& largest = pieces.front();
  return largest.box.width >= kLeastCardSpan * lifted.cols &&
         largest.box.height >= kLeastCardSpan * lifted.rows &&
         largest.area <= kMostFigureFill * largest.box.area();
}

}  // namespace gambol
