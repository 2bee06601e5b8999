#include "matte/cutout.h"

#include "core/error.h"
#include "matte/key.h"

namespace gambol {

Picture CutOut(const Picture& picture, const CutoutOptions& options) {
  return CutOut(Frame(picture), options);
}

Picture CutOut(const Frame& still, const CutoutOptions& options) {
  const KeyOptions key{.key = options.key, .decontam = options.decontam};
  const Survey survey = SurveyFrame(still, key);
  if (survey.route == Route::kBackdrop) {
    const Backdrop& backdrop = survey.backdrop;
    if (options.flat_only && backdrop.border_share < kMinBorderShare) {
      throw NoBackdrop("picture", backdrop.border_share, options.key);
    }
    if (options.ramp)
      return KeyByRamp(still.Pixels(), backdrop.rgb, *options.ramp);
  }
  if (survey.box.empty()) {
    throw Error("the picture shows no figure; use a picture of one character");
  }
  return InFrame(KeyFigure(still.Within(survey.box), survey, key).figure,
                 survey);
}

}  // namespace gambol
