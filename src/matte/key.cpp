#include "matte/key.h"

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"
#include "image/premultiply.h"
#include "matte/bars.h"
#include "matte/brightness.h"
#include "matte/contour.h"
#include "matte/edges.h"
#include "matte/figure.h"
#include "matte/ink.h"
#include "matte/spill.h"

namespace gambol {
namespace {

constexpr int kSketchSide = 320;  // Pixels, at most.
// Of the figure's size. Whiskers are too fine for a sketch to show.
constexpr double kBoxMargin = 0.04;
constexpr int kLeastBoxMargin = 3;  // Sketch pixels.
// Of the picture. Less than this clear is a stray pixel or a rounded corner.
constexpr double kLeastClearShare = 0.02;

cv::Rect BoxInFrame(cv::Rect box, const Survey& survey) {
  if (box.empty()) return {};
  const int margin =
      kLeastBoxMargin + cvRound(kBoxMargin * std::max(box.width, box.height));
  const auto even = [&](int at) { return at * (1 << survey.level) & ~1; };
  const cv::Rect widened(
      cv::Point(even(box.x - margin), even(box.y - margin)),
      cv::Point(even(box.br().x + margin), even(box.br().y + margin)));
  return (widened + survey.stage.tl()) & survey.stage;
}

// Alpha by each pixel's contrast against the strongest beside it.
Mask RoughAlpha(const Comparison& seen, const Mask& figure) {
  Mask alpha;
  cv::divide(seen.distance, Grown(seen.distance, 1), alpha, 255);
  return (alpha & figure) | Shrunk(figure, 1);
}

}  // namespace

bool HasOwnAlpha(const Frame& frame) {
  const Picture* picture = frame.picture();
  return picture && cv::countNonZero(Silhouette(*picture)) <
                        (1 - kLeastClearShare) * picture->total();
}

Survey SurveyFrame(const Frame& frame, const KeyOptions& options) {
  Survey survey{.size = frame.size(), .stage = {{}, frame.size()}};
  if (options.alpha_mode == AlphaMode::kBrightness) {
    survey.route = Route::kBrightness;
  } else if (HasOwnAlpha(frame)) {
    survey.route = Route::kOwnAlpha;
  } else {
    survey.stage = FindStage(frame);
  }
  survey.level = HalvingsToFit(survey.stage.size(), kSketchSide);
  survey.box = survey.stage;

  if (survey.route == Route::kOwnAlpha) {
    const Picture& picture = *frame.picture();
    survey.box = PaintedBounds(picture, /*least_alpha=*/1);
    survey.sketch =
        Unpremultiply({Halved(Premultiply(picture).pixels, survey.level)});
    return survey;
  }
  const Planes planes = frame.Within(survey.stage).Ycc(survey.level);
  const Picture pixels = frame.matrix().ToPicture(planes);
  if (survey.route == Route::kBrightness) {
    survey.sketch = AlphaFromBrightness(pixels);
    return survey;
  }
  survey.backdrop =
      MeasureBackdrop(planes, survey.level, frame.matrix(), options.key);
  const cv::Rect whole({}, pixels.size());
  Comparison seen =
      Compare(planes, whole, survey.level, survey.backdrop, frame);
  const Mask figure = FindFigure(seen, whole, options.is_still).mask;
  survey.box = BoxInFrame(BoxWithMargin(figure, 0), survey);
  survey.sketch = WithAlpha(pixels, RoughAlpha(seen, figure));
  return survey;
}

Premultiplied Thumbnail(const Survey& survey, cv::Size size) {
  const double scale = 1.0 / (1 << survey.level);
  const cv::Rect whole(-survey.stage.tl() * scale,
                       cv::Size(survey.size.width >> survey.level,
                                survey.size.height >> survey.level));
  const cv::Mat sketch = Premultiply(Crop(survey.sketch, whole)).pixels;
  const cv::Size twice = size * 2 - cv::Size(1, 1);
  Premultiplied thumbnail;
  cv::resize(Halved(sketch, HalvingsToFit(sketch.size(),
                                          std::max(twice.width, twice.height))),
             thumbnail.pixels, size);
  return thumbnail;
}

Keyed KeyFigure(const Frame& boxed, const Survey& survey,
                const KeyOptions& options) {
  if (survey.box.empty()) return {};
  if (survey.route == Route::kOwnAlpha) return {boxed.Pixels()};
  if (survey.route == Route::kBrightness) {
    return {AlphaFromBrightness(boxed.Pixels())};
  }
  Comparison seen = Compare(boxed.Ycc(), survey.box - survey.stage.tl(),
                            /*level=*/0, survey.backdrop, boxed);
  const Picture pixels =
      boxed.picture() ? *boxed.picture() : seen.matrix.ToPicture(seen.pixels);
  const Figure figure =
      FindFigure(seen, survey.stage - survey.box.tl(), options.is_still);
  if (HasHardEdges(seen, figure.mask)) {
    return {WithAlpha(pixels, figure.mask), figure.specks};
  }
  Keyed keyed{LiftFigure(seen, figure.mask, pixels, options.decontam),
              figure.specks};
  if (seen.tone == Tone::kVivid) {
    RemoveSpill(keyed.figure, survey.backdrop.rgb, options.spill);
  } else if (seen.tone == Tone::kBlack && options.ink_width > 0) {
    RestoreOutline(keyed.figure, options.ink_width);
  }
  return keyed;
}

Picture InFrame(const Picture& figure, const Survey& survey) {
  return Crop(figure, {-survey.box.tl(), survey.size});
}

}  // namespace gambol
