#include "matte/figure.h"

#include <opencv2/imgproc.hpp>

#include "image/box.h"
#include "image/pieces.h"
#include "matte/holes.h"
#include "matte/shadow.h"
#include "matte/specks.h"

namespace gambol {

namespace {

// Compression smears colour round a moving figure, up to this share of the
// figure's own contrast, in blots of this radius as a share of its size.
constexpr double kSmearContrast = 0.22;
constexpr double kSmearRadius = 0.005;
// Levels: the strongest smear in a clip, and the strongest ringing in a still.
constexpr int kStrongestSmear = 26;
constexpr int kStrongestRinging = 9;

// In those radii: the least area of faint paint, and the window for mottling.
constexpr int kLeastBroadArea = 16;
constexpr int kCrowdRadii = 6;

// Just outside faint paint, the backdrop is back to this share of its contrast.
constexpr double kHaloContrast = 0.27;
constexpr int kHaloWidth = 6;  // Pixels.

// Paint stops at an edge, where a blot only sinks under the tolerance. `core`
// is what erosion by `radius` leaves of it.
bool FadesAway(const Piece& core, const Comparison& seen, const Mask& figure,
               int radius) {
  const int reach = radius + kHaloWidth;
  const cv::Rect box = Inflated(core.box, reach) & cv::Rect({}, figure.size());
  Mask alone = Mask::zeros(box.size());
  core.ForEach([&](cv::Point at) { alone(at - box.tl()) = 255; });
  const Mask halo = Grown(alone, reach) & ~figure(box);
  return cv::mean(seen.distance(box), halo)[0] >
         kHaloContrast * core.Mean(seen.distance);
}

// Dark cloth and fur are mottled with pure black. This is where faint pixels
// outnumber black ones, not counting those that ring beside bright paint.
Mask Mottled(const Mask& figure, const Mask& faint, int radius) {
  const cv::Size window = cv::Size(1, 1) * (kCrowdRadii * radius | 1);
  Mask dark;
  Mask black;
  cv::blur(faint & ~Grown(Shrunk(figure - faint, 1), kHaloWidth / 2), dark,
           window);
  cv::blur(~figure, black, window);
  return dark >= black;
}

// Faint pixels stay only where they make up a broad area, such as a pale
// sleeve.
void DropSmears(const Comparison& seen, int strongest, Mask& figure) {
  const cv::Rect box = BoxWithMargin(figure, 0);
  const int limit =
      std::min(strongest, cvRound(kSmearContrast * seen.Contrast(figure)));
  if (limit <= seen.tolerance) return;
  const int radius =
      1 + cvRound(kSmearRadius * std::max(box.width, box.height));
  const Mask faint = figure & (seen.distance <= limit);
  if (seen.tone == Tone::kBlack) {
    figure -= faint & ~Mottled(figure, faint, radius);
    return;
  }
  Mask broad = Shrunk(faint, radius);
  for (const Piece& piece : FindPieces(broad)) {
    if (piece.area < kLeastBroadArea * radius * radius ||
        FadesAway(piece, seen, figure, radius)) {
      piece.Paint(broad, 0);
    }
  }
  figure -= faint - Grown(broad, 2 * radius);
  // Between a dark outline and pale paint, luma passes through the plate's.
  if (seen.coarse_chroma) figure = Shrunk(Grown(figure, 1), 1);
}

}  // namespace

Figure FindFigure(Comparison& seen, cv::Rect stage, bool is_still) {
  Figure figure{.mask = seen.distance > seen.tolerance};
  RemoveFloorShadow(seen, figure.mask);
  // A chroma key's tolerance is already wider than any smear.
  if (seen.compressed && seen.tone != Tone::kVivid) {
    DropSmears(seen, is_still ? kStrongestRinging : kStrongestSmear,
               figure.mask);
  }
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
