#pragma once

#include "image/frame.h"
#include "matte/backdrop.h"
#include "matte/options.h"

// Keying is in two steps: a quick survey of a reduced frame, which is all that
// choosing a cut needs, and then the work at full size, round the figure only.

namespace gambol {

// Where a frame's alpha comes from.
enum class Route { kOwnAlpha, kBackdrop, kBrightness };

struct Survey {
  Route route = Route::kBackdrop;
  cv::Size size;   // The frame's.
  cv::Rect stage;  // Between any black bars.
  cv::Rect box;    // Round the figure, with room to spare; empty for none.
  Backdrop backdrop;
  // The figure on the stage halved `level` times, roughly keyed.
  Picture sketch;
  int level = 0;
};

[[nodiscard]] bool HasOwnAlpha(const Frame& frame);

[[nodiscard]] Survey SurveyFrame(const Frame& frame, const KeyOptions& options);

// The whole frame from its sketch, at about that size or smaller.
[[nodiscard]] Premultiplied Thumbnail(const Survey& survey, cv::Size size);

struct Keyed {
  Picture figure;  // What lies in the survey's box.
  int specks = 0;
};

// `boxed` is the part of the frame in the survey's box.
[[nodiscard]] Keyed KeyFigure(const Frame& boxed, const Survey& survey,
                              const KeyOptions& options);

// The keyed figure in its place, at the frame's size.
[[nodiscard]] Picture InFrame(const Picture& figure, const Survey& survey);

}  // namespace gambol
