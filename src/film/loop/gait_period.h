#pragma once

#include <string>

#include "film/loop/cut.h"
#include "motion/period.h"

namespace gambol {

// From here up a repeat is beyond doubt.
constexpr double kClearPeriodicity = 0.3;

// Cycles. With fewer in view, only counted steps tell a gait from one action.
constexpr double kLeastCycles = 1.5;

struct Period {
  Repeat repeat;
  Json record = Json::object();
  std::vector<std::string> warnings;
};

// The whole clip as one cycle, if that is what it is: one that someone
// has cut already, in which nothing comes twice. `best` is its best repeat.
[[nodiscard]] std::optional<Period> AsOneCycle(
    const Footage& footage, const std::optional<Repeat>& best,
    const CutOptions& options);

// The repeat that holds one whole cycle of a walk or run: both steps. `first`
// is the best repeat, which may hold one step, or two cycles. `lengths` are
// those allowed. Throws Error if the clip shows only one step.
[[nodiscard]] Period WholeCycle(const Repeat& first, const Profile& profile,
                                std::span<const Body> bodies, double fps,
                                cv::Range lengths, const CutOptions& options);

}  // namespace gambol
