#include "matte/cutout.h"

#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "image/pieces.h"
#include "image/premultiply.h"
#include "matte/card.h"
#include "matte/cast_shadow.h"
#include "matte/checkerboard.h"
#include "matte/corners.h"
#include "matte/field.h"
#include "matte/gradient.h"
#include "matte/ink.h"
#include "matte/key.h"
#include "matte/outlines.h"
#include "matte/paper.h"
#include "matte/scene.h"

namespace gambol {
namespace {

// Of the border. A backdrop that leaves less bare has something else in it.
constexpr double kWholeBorder = 0.92;

constexpr int kLeastFigureSide = 4;        // Pixels.
constexpr double kLeastPaintShare = 0.45;  // Of the figure.
constexpr double kAddedMargin = 0.25;      // Of the picture's shorter side.
constexpr double kWidestLine = 0.005;  // Of its longer side, from the middle.
// Levels.
constexpr int kCornerSlack = 8;
constexpr int kPaintContrast = 30;
constexpr int kBrightestPhoto = 240;  // A program's white is brighter.
constexpr int kInkLevel = 128;
constexpr int kMostInkSpread = 40;  // Lines in many colours are a thin figure.

// Keyed pencil is in at least this many pieces, none with that share of the
// area, and its body is so many times as large as they are.
constexpr std::size_t kLeastPencilPieces = 6;
constexpr double kLargestPencilPiece = 0.7;
constexpr double kLeastBodyGain = 2;

enum class Setting { kFlat, kPaper, kScene };

int FilledCorners(const Backdrop& backdrop) {
  const Mask& bare = backdrop.bare;
  int corners = 0;
  for (const int x : {0, bare.cols - 1}) {
    for (const int y : {0, bare.rows - 1}) corners += bare(y, x) == 0;
  }
  return backdrop.border_share < kWholeBorder ? corners : 0;
}

// A figure may run off the picture, but only ground or sky fills two corners.
bool HasScenery(const Backdrop& backdrop) {
  return FilledCorners(backdrop) >= 2;
}

// The shadow of the camera falls across a corner of a photographed page.
bool MayBeInShadow(const Backdrop& backdrop) {
  return FilledCorners(backdrop) == 1 &&
         std::ranges::max(backdrop.rgb.val) < kBrightestPhoto;
}

// Whether the figure is mostly paint, and not the backdrop showing between
// lines.
bool IsPainted(const Survey& survey) {
  const Mask solid = WithoutHoles(Silhouette(survey.sketch));
  const cv::Scalar key(survey.backdrop.rgb[0], survey.backdrop.rgb[1],
                       survey.backdrop.rgb[2], kSolidAlpha);
  const cv::Scalar slack(kPaintContrast, kPaintContrast, kPaintContrast, 255);
  Mask alike;
  cv::inRange(survey.sketch, key - slack, key + slack, alike);
  const Mask paint = Shrunk(Silhouette(survey.sketch) & ~alike, 1);
  return cv::countNonZero(paint) > kLeastPaintShare * cv::countNonZero(solid);
}

// As opposed to a drawing, through which the page shows.
bool IsSolid(const Picture& lifted) {
  const Mask paint = Silhouette(lifted);
  const int line = cvCeil(kWidestLine * std::max(paint.cols, paint.rows));
  return cv::countNonZero(Shrunk(paint, line)) >
         kLeastPaintShare * cv::countNonZero(WithoutHoles(paint));
}

Setting SettingOf(const Frame& still, const Survey& survey) {
  const Backdrop& backdrop = survey.backdrop;
  const bool flat =
      backdrop.border_share >= kMinBorderShare && !HasScenery(backdrop);
  if (flat && backdrop.evenly_lit && !MayBeInShadow(backdrop)) {
    return Setting::kFlat;
  }
  if (backdrop.border_share >= kWholeBorder && IsPainted(survey)) {
    return Setting::kFlat;
  }
  if (LooksLikePaper(still)) return Setting::kPaper;
  return flat ? Setting::kFlat : Setting::kScene;
}

// Lines on transparency get the white, or for pale lines the black, that they
// would have on a page, so that there is a body to move.
Picture WithLinesFilled(const Picture& picture) {
  const Mask ink = Silhouette(picture, kSolidAlpha / 4);
  const Mask solid = FillLineDrawing(ink);
  if (solid.empty()) return picture;
  cv::Scalar line;
  cv::Scalar spread;
  cv::meanStdDev(picture, line, spread, ink);
  if (std::max({spread[0], spread[1], spread[2]}) > kMostInkSpread) {
    return picture;
  }
  const int page = std::min({line[0], line[1], line[2]}) < kInkLevel ? 255 : 0;
  Premultiplied filled = Premultiply(picture);
  for (const Piece& piece : FindPieces(Shrunk(solid, 1))) {
    piece.ForEach([&](cv::Point at) {
      const int behind = page * (255 - filled.pixels(at)[kAlpha]) / 255;
      filled.pixels(at) += cv::Vec4b(behind, behind, behind, 255);
    });
  }
  return Unpremultiply(filled);
}

// Keying leaves pencil on an evenly lit page in pieces. Returns the drawing if
// those are `keyed`, and nothing otherwise.
Picture LiftIfPencil(const Frame& page, const Mask& keyed) {
  const std::vector<Piece> pieces = FindPieces(keyed);
  const int area = cv::countNonZero(keyed);
  if (pieces.size() < kLeastPencilPieces ||
      pieces[0].area > kLargestPencilPiece * area || !LooksLikePaper(page)) {
    return {};
  }
  const Picture drawn = LiftFromPaper(page);
  const bool has_body = !drawn.empty() && cv::countNonZero(Silhouette(drawn)) >
                                              kLeastBodyGain * area;
  return has_body ? drawn : Picture();
}

Picture Lift(const Frame& still, const CutoutOptions& options) {
  KeyOptions key{
      .key = options.key, .decontam = options.decontam, .is_still = true};
  Survey survey = SurveyFrame(still, key);
  const Backdrop& backdrop = survey.backdrop;
  if (options.flat_only && backdrop.border_share < kMinBorderShare) {
    throw NoBackdrop("picture", backdrop.border_share, options.key);
  }
  if (options.ramp) {
    return KeyByRamp(still.Pixels(), backdrop.rgb, *options.ramp);
  }

  const Frame stage = still.Within(survey.stage);
  const cv::Rect whole(-survey.stage.tl(), survey.size);
  if (!options.flat_only && HasScenery(backdrop)) {
    const Picture lifted = LiftFromField(stage, options.decontam);
    if (!lifted.empty()) return Crop(lifted, whole);
  }
  if (!options.flat_only && backdrop.border_share < kWholeBorder) {
    const Picture lifted = LiftFromGradient(stage, options.decontam);
    if (!lifted.empty() && (IsSolid(lifted) || !LooksLikePaper(stage))) {
      return Crop(lifted, whole);
    }
  }
  const Setting setting =
      options.flat_only ? Setting::kFlat : SettingOf(stage, survey);
  if (setting == Setting::kFlat) {
    survey.backdrop.is_page |= backdrop.evenly_lit && LooksLikePaper(stage);
    key.ink_width = HiddenInkWidth(still, survey, key);
    const Picture keyed =
        KeyFigure(still.Within(survey.box), survey, key).figure;
    if (!options.flat_only && survey.backdrop.is_page) {
      const Picture drawn = LiftIfPencil(stage, Silhouette(keyed));
      if (!drawn.empty()) return Crop(drawn, whole);
    }
    return InFrame(keyed, survey);
  }
  return Crop(setting == Setting::kPaper
                  ? LiftFromPaper(stage)
                  : LiftFromScene(stage, options.decontam),
              whole);
}

bool ShowsFigure(const Picture& lifted) {
  const cv::Rect box = PaintedBounds(lifted, kSolidAlpha);
  return std::max(box.width, box.height) >= kLeastFigureSide;
}

// A boxy figure that is cropped close fills more of the border than its
// backdrop does, and is taken for it. The corners still show the true one.
Picture LiftFromCorners(const Picture& picture, const CutoutOptions& options) {
  const std::optional<cv::Vec4b> corner =
      SharedCornerColour(picture, kCornerSlack);
  if (!corner) return {};
  const int margin =
      cvCeil(kAddedMargin * std::min(picture.cols, picture.rows));
  Picture padded;
  cv::copyMakeBorder(picture, padded, margin, margin, margin, margin,
                     cv::BORDER_CONSTANT, cv::Scalar(*corner));
  return Crop(Lift(Frame(padded), options), {{margin, margin}, picture.size()});
}

// Empty if there is no card, or no figure on it.
Picture LiftFromCard(const Frame& still, cv::Rect card,
                     const CutoutOptions& options) {
  if (card.empty()) return {};
  const Picture lifted =
      Lift(WithoutCheckerboard(still.Within(card).Clone()), options);
  return IsFigureOnCard(lifted) ? Crop(lifted, {-card.tl(), still.size()})
                                : Picture();
}

}  // namespace

Picture CutOut(const Picture& picture, const CutoutOptions& options) {
  return CutOut(Frame(picture), options);
}

Picture CutOut(const Frame& still, const CutoutOptions& options) {
  const bool has_alpha = HasOwnAlpha(still);
  Picture figure = LiftFromCard(
      still,
      has_alpha ? FindPastedCard(*still.picture()) : FindFramedCard(still),
      options);
  if (!figure.empty()) return figure;
  figure = has_alpha ? WithLinesFilled(WithoutCastShadow(still.Pixels()))
                     : Lift(WithoutCheckerboard(still), options);
  if (!has_alpha && !ShowsFigure(figure)) {
    figure = LiftFromCorners(still.Pixels(), options);
  }
  if (figure.empty() || !ShowsFigure(figure)) {
    throw Error(
        "the picture shows no figure against its background; use one character "
        "on transparency or on a plain colour");
  }
  return figure;
}

}  // namespace gambol
