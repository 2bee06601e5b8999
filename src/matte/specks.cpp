#include "matte/specks.h"

#include <span>

#include "image/pieces.h"

namespace gambol {
namespace {

constexpr double kSpeckShare = 0.01;  // Of the body's area.
constexpr double kSpeckGap = 0.1;     // Of the body's height.
// Of the body's area. Too little to see, however near the body.
constexpr double kDustShare = 0.0003;
constexpr double kLogoShare = 0.15;  // Of the body's area.
// Of the stage's width and height: how far from its corner a logo reaches.
constexpr double kLogoWidth = 0.3;
constexpr double kLogoHeight = 0.13;

bool IsInCorner(cv::Rect box, cv::Rect stage) {
  return std::min(box.br().x - stage.x, stage.br().x - box.x) <
             kLogoWidth * stage.width &&
         std::min(box.br().y - stage.y, stage.br().y - box.y) <
             kLogoHeight * stage.height;
}

bool IsNear(const Piece& body, cv::Rect box, int reach) {
  const auto first =
      std::ranges::lower_bound(body.runs, box.y - reach, {}, &PixelRun::y);
  const auto last =
      std::ranges::lower_bound(body.runs, box.br().y + reach, {}, &PixelRun::y);
  return std::any_of(first, last, [&](const PixelRun& run) {
    return run.begin < box.br().x + reach && run.end > box.x - reach;
  });
}

}  // namespace

int DropSpecks(Mask& figure, cv::Rect stage) {
  const std::vector<Piece> pieces = FindPieces(figure);
  if (pieces.empty()) return 0;
  const Piece& body = pieces.front();
  const int reach = cvCeil(kSpeckGap * body.box.height);
  int dropped = 0;
  for (const Piece& piece : std::span(pieces).subspan(1)) {
    const double share = 1.0 * piece.area / body.area;
    const bool is_logo = share < kLogoShare && IsInCorner(piece.box, stage) &&
                         !IsNear(body, piece.box, reach / 4);
    if (share < kDustShare || is_logo ||
        (share < kSpeckShare && !IsNear(body, piece.box, reach))) {
      piece.Paint(figure, 0);
      ++dropped;
    }
  }
  return dropped;
}

}  // namespace gambol
