#pragma once

#include <optional>

#include "core/json.h"
#include "core/progress.h"
#include "film/keyed_clip.h"

namespace gambol {

struct VideoFramesOptions {
  Path clip;
  Path out_dir;
  Path report;  // If empty, frames.report.json in out_dir.
  KeyedClipOptions keying;
  Path prop_plate;  // A canvas report, if the canvas had a plate.
  bool keep_raw = false;
};

// Keys every frame of a clip into out_dir/keyed, and returns the report that it
// also writes. A clip that is refused gets its report before Error is thrown;
// its frames go to keyed.refused, and an earlier result to previous/keyed.
Json VideoFrames(const VideoFramesOptions& options,
                 const Progress& progress = IgnoreProgress);

// The rate of the clip that a keyed/ folder came from, if its report is beside
// it.
[[nodiscard]] std::optional<double> RateOfKeyed(const Path& folder);

}  // namespace gambol
