#pragma once

#include <optional>
#include <string>

#include "core/files.h"
#include "core/json.h"
#include "core/progress.h"
#include "motion/run_up.h"

namespace gambol {

struct VideoStopOptions {
  Path frames_dir;
  Path loop;  // Its sidecar or its folder.
  Path out_dir;
  Path report;  // Where a second copy of the report goes, if anywhere.
  std::string name = "stop";
  int speed = 1;
  std::optional<int> max_frames;
  RunUpLimits limits;
  bool fill_held = true;
  std::optional<double> fps;  // That of the loop's clip if unset.
};

// Plays a walk's or run's filmed start backward, from a frame of its loop to
// the standing picture, as a single play in `out_dir`. Returns the report.
Json VideoStop(const VideoStopOptions& options,
               const Progress& progress = IgnoreProgress);

}  // namespace gambol
