#pragma once

#include <span>

#include "rig/cells.h"

namespace gambol {

// What the network's outputs mean, which its fitting and its use must agree
// on. It sees every part as four joints:
//
//   leg   hip, knee, ankle, toe       head  neck base, bend, nape, middle
//   arm   shoulder, elbow, wrist, hand      prop  butt, grip, middle, far end
//
// and the others as four evenly spaced from root to tip.
constexpr int kJoints = 4;

// Columns of a cell's row. Chances are given as logits.
namespace cell_output {
constexpr int kKind = 0;   // One for each LimbKind, then kStray.
constexpr int kStray = 8;  // A shadow or sparkle.
constexpr int kKinds = 9;
constexpr int kFar = 9;
constexpr int kOverBody = 10;
constexpr int kPointed = 11;    // The leg has no foot.
constexpr int kEnd = 12;        // The cell is at the end of its part.
constexpr int kEye = 14;        // The cell is at the middle of an eye,
constexpr int kEyeRadius = 15;  // and this is the logarithm of its radius.
// For each joint: x and y from OriginOfVotes(), the logarithm of its radius,
// and the logarithm of the error to expect in x and y.
constexpr int kVotes = 16;
constexpr int kVoteSize = 4;
}  // namespace cell_output

// Columns of the figure's rows, which are averaged.
namespace figure_output {
constexpr int kFacing = 0;  // One for each Facing.
constexpr int kFacings = 3;
constexpr int kView = 3;  // Side, three-quarter, front, top.
constexpr int kViews = 4;
constexpr int kFeet = 7;  // How many show, from none to eight.
constexpr int kFootCounts = 9;
}  // namespace figure_output

// Pixels of a Shape.
constexpr float kOffsetUnit = 24;
constexpr float kRadiusUnit = 8;
constexpr float kErrorUnit = 6;

// Four cells share an origin, as they share most of what they know.
[[nodiscard]] inline Vec2 OriginOfVotes(cv::Point cell) {
  return MiddleOfCell({cell.x / 2, cell.y / 2}) * 2;
}

[[nodiscard]] inline float Sigmoid(float logit) {
  return 1 / (1 + std::exp(-logit));
}

// Turns logits into chances that sum to 1.
inline void Softmax(std::span<float> values) {
  const float highest = std::ranges::max(values);
  float total = 0;
  for (float& value : values) total += value = std::exp(value - highest);
  for (float& value : values) value /= total;
}

}  // namespace gambol
