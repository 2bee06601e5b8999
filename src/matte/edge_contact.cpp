#include "matte/edge_contact.h"

#include "image/pieces.h"
#include "matte/spill.h"

namespace gambol {
namespace {

constexpr int kBandWidth = 4;  // Pixels.
// Of a side's length. A strand that grazes the edge covers less.
constexpr double kCutShare = 0.02;
constexpr int kKeyHueTint = 40;  // Levels.
constexpr int kCrumbPixels = 8;
constexpr int kCrumbReach = 10;  // Pixels from the body.

// In the pixels of the survey's box, and within it.
std::array<cv::Rect, 3> Bands(const Survey& survey, int width) {
  const cv::Rect stage = survey.stage - survey.box.tl();
  const cv::Rect box({}, survey.box.size());
  return {box & cv::Rect(stage.x, stage.y, stage.width, width),
          box & cv::Rect(stage.x, stage.y, width, stage.height),
          box & cv::Rect(stage.br().x - width, stage.y, width, stage.height)};
}

int CountIn(const Mask& mask, cv::Rect band) {
  return band.empty() ? 0 : cv::countNonZero(mask(band));
}

}  // namespace

bool MayTouchEdge(const Survey& survey) {
  return survey.route != Route::kBrightness &&
         !std::ranges::all_of(Bands(survey, kBandWidth), &cv::Rect::empty);
}

EdgeContact MeasureEdgeContact(const Frame& boxed, const Picture& figure,
                               const Survey& survey) {
  if (!MayTouchEdge(survey)) return {};
  const auto bands = Bands(survey, kBandWidth);
  Mask subject = Silhouette(figure);
  if (std::ranges::none_of(
          bands, [&](cv::Rect band) { return CountIn(subject, band); })) {
    return {};
  }
  Mask residual = Mask::zeros(subject.size());
  Mask crumbs = Mask::zeros(subject.size());
  if (survey.route == Route::kBackdrop &&
      survey.backdrop.tone == Tone::kVivid) {
    const Mask hued =
        KeyTint(survey.backdrop.rgb).Of(boxed.Pixels()) > kKeyHueTint;
    for (const Piece& piece : FindPieces(subject)) {
      if (piece.Least(hued) == 0) continue;
      piece.Paint(subject, 0);
      piece.Paint(piece.area < kCrumbPixels ? crumbs : residual, 255);
    }
    const Mask strays = crumbs - Grown(subject, kCrumbReach);
    residual |= strays;
    crumbs -= strays;
  }
  EdgeContact contact;
  const auto lines = Bands(survey, 1);
  for (std::size_t side = 0; side < contact.size(); ++side) {
    const int length = side == 0 ? survey.stage.width : survey.stage.height;
    contact[side] = {
        .subject = CountIn(subject, bands[side]),
        .residual = CountIn(residual, bands[side]),
        .rim = CountIn(crumbs, bands[side]),
        .cut = CountIn(subject, lines[side]) >= kCutShare * length};
  }
  return contact;
}

}  // namespace gambol
