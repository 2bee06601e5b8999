#pragma once

#include <span>
#include <vector>

#include "motion/sway.h"
#include "motion/sway_ledger.h"
#include "motion/sway_weights.h"

namespace gambol {

// A mask that goes through the frames with its paint.
struct FollowedMask {
  Mask mask;
  std::vector<cv::Point> shifts;
};

// What a sway has worked out on the way to its frames.
struct SwayWork {
  double gain = 0;        // As asked.
  double top_gain = 0;    // Of the region that moves most.
  double across = 1;      // The gain across, over that down.
  double unit_reach = 0;  // The longest move at a gain of 1, in pixels.
  std::vector<cv::Point2d> body;
  SwayDrive drive;
  cv::Size2d rim;
  std::vector<WeightPatch> patches;        // By region.
  std::vector<std::vector<Mask>> passers;  // By region, then by frame.
  FollowedMask part;
  std::vector<FollowedMask> holds;
  // These three are by frame; there are accounts only for a band or a mask.
  std::vector<double> least_areas;
  std::vector<PaintStrain> strains;
  std::vector<Json> accounts;
};

// Pixels by which a followed --hold-mask is grown, as it may be off.
constexpr int kHoldSlack = 3;

// The record; docs/sway.md lists its keys.
[[nodiscard]] Json DescribeSway(const SwayScene& scene,
                                const SwaySettings& settings,
                                const SwayWork& work, const Swayed& swayed);

}  // namespace gambol
