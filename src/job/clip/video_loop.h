#pragma once

#include "job/clip/film_loop.h"

namespace gambol {

struct VideoLoopOptions {
  Path frames_dir;
  Path out_dir;
  Path report;  // Where a second copy of the report goes, if anywhere.
  FilmOptions film;
};

// Cuts keyed frames into a loop, with its page, in `out_dir`, and returns the
// report. A refusal moves an earlier result to previous/, keeps what it had
// cut as cycle.refused/, and writes its report.
Json VideoLoop(const VideoLoopOptions& options,
               const Progress& progress = IgnoreProgress);

}  // namespace gambol
