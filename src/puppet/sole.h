#pragma once

#include <span>
#include <vector>

#include "puppet/vec2.h"

namespace gambol {

// A foot's convex outline, which rolls on level ground without slipping.
class Sole {
 public:
  // A pointed leg's: it turns about its tip.
  Sole() = default;

  // `outline` runs clockwise, relative to the ankle, with the foot flat.
  explicit Sole(std::span<const Vec2> outline);

  // From the ankle down to the ground, with the foot flat.
  [[nodiscard]] float depth() const { return depth_; }

  // How far the ankle moves when the foot rolls clockwise by `angle`.
  [[nodiscard]] Vec2 Roll(float angle) const noexcept;

 private:
  struct Corner {
    Vec2 at;
    float lands_at = 0;  // The x at which rolling puts it on the ground.
  };

  std::vector<Corner> corners_;
  float depth_ = 0;
};

// The turn that lays a tilted foot flat: that of the longest edge of its hull
// which faces about the way the shin points.
[[nodiscard]] float FlatteningTurn(std::span<const Vec2> hull,
                                   Vec2 shin) noexcept;

}  // namespace gambol
