#pragma once

#include "film/loop/cut.h"

namespace gambol {

// Lengths of loop, in frames. The usual ones are preferred.
struct SearchWindow {
  cv::Range usual;
  cv::Range allowed;
};

// For a search over that many `frames`.
[[nodiscard]] SearchWindow WindowFor(const Footage& footage, int frames,
                                     const CutOptions& options);

// The clip without its lead-in, and without the standing about at either end.
[[nodiscard]] cv::Range WalkingRange(const Footage& footage, int lead_in);

}  // namespace gambol
