#pragma once

#include <vector>

#include "motion/footage.h"

namespace gambol {

struct RunUpLimits {
  double seam_max = 1.4;    // In the loop's usual steps.
  double run_up_max = 1.5;  // Cycles.
};

// How a clip gets from standing into a loop that was cut from it.
struct RunUp {
  int rest_end = 0;  // The first frame that has left the opening pose.
  int entry = 0;     // The first frame that is a pose of the loop,
  int cell = 0;      // which is this one.
  double seam = 0;   // From that to the frame before the entry, in steps.
  double cycles = 0;
  cv::Point2d offset;  // From the entry frame's figure to that of its cell.
};

// The two are at one scale. Throws Error if the clip does not open standing, or
// does not set off cleanly within the limits.
[[nodiscard]] RunUp FindRunUp(const Footage& clip, const Footage& loop,
                              const RunUpLimits& limits);

}  // namespace gambol
