#pragma once

#include "job/clip/film_loop.h"

namespace gambol {

struct AnimateClipOptions {
  FilmOptions film;
  KeyedClipOptions keying;
  // Whether an effect filmed on black is keyed as light, whatever `keying`
  // says.
  bool detect_light = true;
  bool anchor_given = false;  // If not, the one that suits the cut is used.
  // "left" or "right", if a clip known to face the other way is to be mirrored.
  std::string turn_to;
};

// The film route: a clip or a folder of frames becomes the loop folder
// `out_dir`/STATE and a page that plays it. Returns the report. A refusal
// changes no earlier result, and leaves its report in
// STATE.refused.report.json. Choices saved in NAME.clip.json are used.
Json AnimateClip(const Path& input, const Path& out_dir,
                 const AnimateClipOptions& asked = {},
                 const Progress& progress = IgnoreProgress);

}  // namespace gambol
