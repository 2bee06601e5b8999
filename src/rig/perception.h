#pragma once

#include "rig/network.h"
#include "rig/outputs.h"
#include "rig/rig.h"

namespace gambol {

// What the network makes of one cell, in the pixels of its Shape.
struct Opinion {
  Vec2 at;
  std::array<float, cell_output::kKinds> kinds{};  // Chances, like the next.
  float far = 0;
  float over_body = 0;
  float pointed = 0;
  float end = 0;
  float eye = 0;
  float eye_radius = 0;
  // Where the joints of the cell's part are, and how far off each may be.
  std::array<Joint, kJoints> votes;
  std::array<float, kJoints> errors{};

  [[nodiscard]] float Chance(LimbKind kind) const {
    return kinds[static_cast<std::size_t>(kind)];
  }
};

struct Perception {
  cv::Mat1i index;  // Of each square's cell; -1 where it is empty.
  std::vector<Opinion> cells;
  std::array<float, figure_output::kFacings> facings{};  // Chances.
  std::array<float, figure_output::kViews> views{};
  std::array<float, figure_output::kFootCounts> foot_counts{};
  float from_above = 0;  // From 0 to 1; more wary than `views`.
};

// Looks at the figure at several sizes and in a mirror, and takes the mean for
// each cell of `shape`, which is ShapeOf(sample).
[[nodiscard]] Perception Perceive(const PaintSample& sample,
                                  const Shape& shape);

// The same at one size only, in a third of the time.
[[nodiscard]] Perception Glance(const PaintSample& sample, const Shape& shape);

}  // namespace gambol
