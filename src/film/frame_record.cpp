#include "film/frame_record.h"

namespace gambol {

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
          .specks = keyed.specks,
          .contact = MeasureEdgeContact(boxed, keyed.figure, survey)};
}

}  // namespace gambol
