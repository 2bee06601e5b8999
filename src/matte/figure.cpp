#include "matte/figure.h"

#include "image/pieces.h"
#include "matte/holes.h"
#include "matte/specks.h"

namespace gambol {
namespace {

// In tolerances. A piece that is nowhere this far from the plate is a blotch.
constexpr int kClearlyFigure = 3;

}  // namespace

Figure FindFigure(Comparison& seen, cv::Rect stage) {
  Figure figure{.mask = seen.distance > seen.tolerance};
  for (const Piece& piece : FindPieces(figure.mask)) {
    if (piece.Most(seen.distance) < kClearlyFigure * seen.tolerance) {
      piece.Paint(figure.mask, 0);
    }
  }
  FillOwnHoles(seen, figure.mask);
  figure.specks = DropSpecks(figure.mask, stage);
  return figure;
}

}  // namespace gambol
