#pragma once

#include "job/directions/base_views.h"

namespace gambol {

struct DirectionsOptions {
  std::vector<Base> bases;
  int directions = 8;  // Or 4.
  bool may_mirror = true;
  AnimatePictureOptions picture;  // With `enlarge`, its body height is exact.
  AnimateClipOptions clip;
};

// Writes a loop folder MOVE-DIRECTION for each move and direction, a sheet for
// each move in sheets/, and a page. Nothing in `out_dir` changes until all are
// made. Returns the report.
Json AnimateDirections(const DirectionsOptions& options, const Path& out_dir,
                       const Progress& progress = IgnoreProgress);

}  // namespace gambol
