#pragma once

#include <span>

#include "puppet/vec2.h"

namespace gambol {

// What a figure walks on, seen from the side: a line of points from left to
// right, which goes on level past both ends. Two points with one x make a
// stair. With no points it is level, at `shift`.
struct Ground {
  std::span<const Vec2> line;
  float shift = 0;  // Added to every y.

  struct Spot {
    float y = 0;
    float slope = 0;  // y gained for each unit of x.
  };

  [[nodiscard]] Spot At(float x) const noexcept {
    if (line.empty()) return {shift};
    if (!(x > line.front().x)) return {shift + line.front().y};
    if (x >= line.back().x) return {shift + line.back().y};
    const auto after = std::ranges::upper_bound(line, x, {}, &Vec2::x);
    const Vec2 before = *(after - 1);
    const float slope = (after->y - before.y) / (after->x - before.x);
    return {shift + before.y + slope * (x - before.x), slope};
  }
};

}  // namespace gambol
