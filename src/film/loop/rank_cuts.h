#pragma once

#include <vector>

#include "film/loop/cut.h"
#include "motion/distance.h"

namespace gambol {

struct CutSearch {
  cv::Range frames;      // That a cut may use.
  cv::Range lengths;     // To try.
  int ample_length = 0;  // A shorter cut must be the better for it.
  // If the motion repeats: its period. A cut must then repeat throughout.
  std::optional<double> period;
  int context = 1;  // Frames each side of the wrap that should match too.
  std::vector<cv::Range> turns;  // Used only if nothing else will do.
};

struct CutCandidate {
  cv::Range frames;
  double cost = 0;
  double ratio = 0;  // The wrap over the mean step.
  bool closes = false;
};

// The best few cuts that differ from each other: those that close first, then
// by cost. Empty if the figure moves in none.
[[nodiscard]] std::vector<CutCandidate> RankCuts(const DistanceTable& table,
                                                 std::span<const Body> bodies,
                                                 const CutSearch& search,
                                                 const CutOptions& options);

// The wrap of a cut against its steps, as the report gives them.
[[nodiscard]] Json DescribeSeam(const DistanceTable& table, cv::Range frames);

}  // namespace gambol
