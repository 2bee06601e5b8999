#include "matte/cast_shadow.h"

#include "image/pieces.h"

namespace gambol {
namespace {

// Levels. A shadow is no more solid than this, and no lighter in any channel.
constexpr int kDensestShadow = 215;
constexpr int kLightestShadow = 170;
constexpr int kFaintestShadow = 30;  // In its middle.
// Of the figure's height: how far up a shadow reaches, and how far above the
// lowest paint it may end.
constexpr double kShadowBand = 0.35;
constexpr double kOnGround = 0.18;
constexpr double kSoftestEdge = 0.008;  // Likewise, as when art is enlarged.
// A figure with less solid paint than this is a ghost, and casts none.
constexpr double kLeastSolidShare = 0.5;

}  // namespace

Picture WithoutCastShadow(const Picture& figure) {
  const cv::Rect bounds = PaintedBounds(figure, kFaintestShadow);
  if (bounds.empty()) return figure;
  const cv::Range rows(bounds.br().y - cvCeil(kShadowBand * bounds.height),
                       figure.rows);
  const Picture band = figure.rowRange(rows);
  Mask dim;
  cv::inRange(band, cv::Scalar(0, 0, 0, 1),
              cv::Scalar(kLightestShadow, kLightestShadow, kLightestShadow,
                         kDensestShadow),
              dim);
  // The soft edge of a dark figure looks the same, but keeps close to it.
  const Mask solid = Silhouette(band, kDensestShadow + 1);
  const int softest = cvRound(kSoftestEdge * bounds.height);
  const Mask apart =
      dim & ~(softest > 1 ? Grown(solid, softest) : GrownAtSides(solid));
  const Mask dense = apart & Silhouette(band, kFaintestShadow);

  Mask shadow = Mask::zeros(band.size());
  for (const Piece& piece : FindPieces(dim)) {
    const bool on_ground = rows.start + piece.box.br().y >=
                           bounds.br().y - kOnGround * bounds.height;
    if (on_ground && 2 * piece.box.width > piece.box.height &&
        piece.Mean(dense) > 255 / 4.0) {
      piece.Paint(shadow, 255);
    }
  }
  if (cv::countNonZero(shadow) == 0 ||
      cv::countNonZero(Silhouette(figure, kDensestShadow + 1)) <
          kLeastSolidShare *
              cv::countNonZero(Silhouette(figure, kFaintestShadow))) {
    return figure;
  }
  Picture lifted = figure.clone();
  // In pixel art it is one colour right up to the feet.
  const bool hard_edged =
      cv::countNonZero(shadow & ~Silhouette(band, kFaintestShadow)) == 0;
  lifted.rowRange(rows).setTo(
      0, hard_edged ? dim : Mask(shadow & Grown(apart, std::max(softest, 1))));
  if (hard_edged) {
    // Seen from above, it may reach far up behind the figure.
    const PixelRun run = FindPieces(shadow)[0].runs[0];
    const cv::Scalar colour(band(run.y, (run.begin + run.end) / 2));
    Mask same;
    cv::inRange(figure, colour, colour, same);
    lifted.setTo(0, same);
  }
  return lifted;
}

}  // namespace gambol
