#pragma once

#include <string>

#include "film/cut.h"
#include "motion/period.h"

namespace gambol {

struct Period {
  Repeat repeat;
  Json record = Json::object();
  std::vector<std::string> warnings;
};

// The repeat that holds one whole cycle of a walk or run: both steps. `first`
// is the best repeat, which may hold one step, or two cycles. `lengths` are
// those allowed. Throws Error if the clip shows only one step.
[[nodiscard]] Period WholeCycle(const Repeat& first, const Profile& profile,
                                std::span<const Body> bodies, double fps,
                                cv::Range lengths, const CutOptions& options);

}  // namespace gambol
