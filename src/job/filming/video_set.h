#pragma once

#include "core/progress.h"
#include "job/directions/align_cycles.h"
#include "job/filming/set_plan.h"

namespace gambol {

struct VideoSetOptions {
  SetRequest request;
  CrewSettings crew;  // Its still provider may be left to the video's.
  // Whether a front or back walk is redrawn in mid-step; if unset, it is unless
  // a puppet acts it.
  std::optional<bool> redraw;
  int concurrency = 3;
  // How the views of a walk or run are aligned; they are not if this is unset.
  std::optional<AlignOptions> align = AlignOptions();
};

// Films every state in every view, and returns the report, which lists the
// items that failed; or on a dry run the bill.
Json VideoSet(const VideoSetOptions& options,
              const Progress& progress = IgnoreProgress);

}  // namespace gambol
