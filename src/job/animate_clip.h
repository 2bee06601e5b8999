#pragma once

#include "job/film_loop.h"

namespace gambol {

struct AnimateClipOptions {
  FilmOptions film;
  KeyedClipOptions keying;
  // Whether an effect filmed on black is keyed as light, whatever `keying`
  // says.
  bool detect_light = true;
};

// The film route: a clip or a folder of frames becomes the loop folder
// `out_dir`/STATE and a page that plays it. Returns the report. A refusal
// changes no earlier result, and leaves its report in
// STATE.refused.report.json.
Json AnimateClip(const Path& input, const Path& out_dir,
                 const AnimateClipOptions& options = {},
                 const Progress& progress = IgnoreProgress);

}  // namespace gambol
