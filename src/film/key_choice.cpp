#include "film/key_choice.h"

#include "matte/cutout.h"
#include "matte/ink.h"
#include "matte/key.h"
#include "matte/spill.h"
#include "media/read_picture.h"

namespace gambol {

// Of the reference's figure. With more of the key's hue, the hue is its own.
constexpr double kOwnTintShare = 0.005;

KeyOptions ChooseKeying(const Path& reference, const Clip& clip,
                        KeyOptions options) {
  const Frame first = clip.At(0);
  const Survey survey = SurveyFrame(first, options);
  options.ink_width = HiddenInkWidth(first, survey, options);
  if (reference.empty()) return options;
  const KeyTint tint(survey.backdrop.rgb);
  const double share = TintedShare(CutOut(ReadStill(reference)), tint);
  options.spill = share <= kOwnTintShare ? Spill::kFull : Spill::kSmall;
  return options;
}

}  // namespace gambol
