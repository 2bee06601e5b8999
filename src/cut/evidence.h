#pragma once

#include "cut/mosaic.h"
#include "rig/rig.h"

namespace gambol {

// What speaks for each part owning each tile. Every table has a row for each
// tile and a column for each part.

struct Placement {
  cv::Mat1f chance;  // From the rig alone, a part in front hiding those behind.
  cv::Mat1f sure;    // The same, where it is safe to learn a part's colours.
  cv::Mat1b within;  // Whether the tile is in or near the part's capsules.
};

[[nodiscard]] Placement JudgePlacement(const Paintwork& paint,
                                       const Mosaic& mosaic, const Rig& rig);

// How usual each tile's colour is for each part, whose colours are those of the
// tiles in proportion to `owned`.
[[nodiscard]] cv::Mat1f JudgeColours(const Mosaic& mosaic,
                                     const cv::Mat1f& owned);

}  // namespace gambol
