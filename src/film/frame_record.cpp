#include "film/frame_record.h"

#include "matte/spill.h"

namespace gambol {
namespace {

constexpr int kKeyHuedTint = 40;  // Levels; less is a sheen.
constexpr int kHueSampleGap = 4;  // Pixels.

double KeyHuedShare(const Picture& figure, const Survey& survey) {
  if (survey.route != Route::kBackdrop ||
      survey.backdrop.tone != Tone::kVivid) {
    return 0;
  }
  const KeyTint tint(survey.backdrop.rgb);
  int opaque = 0;
  int hued = 0;
  for (int y = 0; y < figure.rows; y += kHueSampleGap) {
    for (int x = 0; x < figure.cols; x += kHueSampleGap) {
      if (figure(y, x)[kAlpha] != 255) continue;
      ++opaque;
      if (tint.Of(figure(y, x)) > kKeyHuedTint) ++hued;
    }
  }
  return 1.0 * hued / std::max(opaque, 1);
}

}  // namespace

FrameRecord RecordOf(const Frame& boxed, const Keyed& keyed,
                     const Survey& survey) {
  int painted = 0;
  int opaque = 0;
  const int width = keyed.figure.cols;
  for (int y = 0; y < keyed.figure.rows; ++y) {
    for (const std::uint32_t pixel :
         std::span(keyed.figure.ptr<std::uint32_t>(y), width)) {
      painted += pixel >> 24 != 0;
      opaque += pixel >> 24 == 255;
    }
  }
  return {.route = survey.route,
          .key = survey.backdrop.rgb,
          .clear_share = 1 - 1.0 * painted / survey.size.area(),
          .soft_pixels = painted - opaque,
          .key_hued_share = KeyHuedShare(keyed.figure, survey),
          .specks = keyed.specks,
          .contact = MeasureEdgeContact(boxed, keyed.figure, survey)};
}

}  // namespace gambol
