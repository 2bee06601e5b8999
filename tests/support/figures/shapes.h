#pragma once

#include <span>
#include <vector>

#include "rig/rig.h"
#include "support/figures/dice.h"

namespace gambol::figures {

using Polygon = std::vector<Vec2>;
using Shapes = std::vector<Polygon>;  // Their union.

// The direction `angle` radians forward (to the right) of straight down.
inline Vec2 Heading(float angle) { return {std::sin(angle), std::cos(angle)}; }

inline Joint Mix(const Joint& from, const Joint& to, float share) {
  return {Lerp(from.at, to.at, share),
          std::lerp(from.radius, to.radius, share)};
}

// `roundness` is 1 for an ellipse and nears 0 for a box.
[[nodiscard]] Polygon Oval(Vec2 centre, Vec2 radii, float turn = 0,
                           float roundness = 1);
[[nodiscard]] Polygon Disc(Vec2 centre, float radius);
[[nodiscard]] Polygon Capsule(const Joint& from, const Joint& to);
[[nodiscard]] Polygon Plank(const Joint& from, const Joint& to);  // Flat ends.
// A disc whose rim is cut into `points` uneven spikes or curls.
[[nodiscard]] Polygon Burst(Dice& dice, Vec2 centre, Vec2 radii, int points,
                            float depth);
// With its corners cut off twice, which rounds them.
[[nodiscard]] Polygon Softened(Polygon polygon);

[[nodiscard]] cv::Rect2f BoundsOf(const Shapes& shapes);

[[nodiscard]] Shapes Chain(std::span<const Joint> joints);
// A chain that bends smoothly near its joints.
[[nodiscard]] Shapes Hose(std::span<const Joint> joints);

}  // namespace gambol::figures
