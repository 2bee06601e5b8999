#pragma once

#include <vector>

#include "rig/rig.h"
#include "rig/shape.h"

namespace gambol {

// The ways from every point of a silhouette to its core, each keeping to the
// middle of whatever limb it runs along.
class Skeleton {
 public:
  Skeleton(const Shape& shape, Vec2 core);

  // The middle line from `end` to where its limb widens into the body, a
  // joint for each pixel. Never empty.
  [[nodiscard]] std::vector<Joint> LimbFrom(Vec2 end) const;

 private:
  cv::Mat1f depth_;
  float span_;
  cv::Mat1i next_;  // The index of the next pixel on the way; -1 at the core.
};

}  // namespace gambol
