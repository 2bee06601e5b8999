#pragma once

#include <algorithm>
#include <array>

#include "image/picture.h"

namespace gambol {

// For each pixel of one frame, how far its paint has moved in another.
using Flow = cv::Mat2f;

// The flow from one frame to another, and the flow back.
using Flows = std::array<Flow, 2>;

// Optical flow for figures on transparency, in two stages, and both ways, since
// each checks the other. The frames are of one size. Clear pixels have no
// motion of their own: they take that of the nearest paint, and do not tie
// together limbs that they part. A limb may move by a quarter of the frames'
// long side, on top of any move of the whole figure, so crop the frames to the
// figure. Time grows with the painted area; 300 px tall is plenty.
//
// A sketch is right to about a hundredth of the frames' size.
[[nodiscard]] Flows SketchFlows(const Premultiplied& first,
                                const Premultiplied& second);

// Flows that are `expected`, from the frames beyond, tell crossing limbs apart.
[[nodiscard]] Flows FinishFlows(const Premultiplied& first,
                                const Premultiplied& second,
                                const Flows& sketch, const Flows& expected);

// Both ways, for small frames in which no paint moves further than `reach`.
[[nodiscard]] Flows FlowsWithin(const Premultiplied& first,
                                const Premultiplied& second, cv::Size reach);

// Levels of difference, summed over the four channels.
[[nodiscard]] inline int Unlikeness(const cv::Vec4b& a, const cv::Vec4b& b) {
  int levels = 0;
  for (int c = 0; c < 4; ++c) levels += std::abs(a[c] - b[c]);
  return levels;
}

[[nodiscard]] inline bool AreOneMotion(const cv::Vec2f& a, const cv::Vec2f& b,
                                       float within) {
  const cv::Vec2f gap = a - b;
  return gap.dot(gap) < within * within;
}

// The pixel that a move leads to, or the nearest one in a frame of that size.
[[nodiscard]] inline cv::Point Landing(cv::Point at, const cv::Vec2f& move,
                                       cv::Size size) {
  return {std::clamp(at.x + cvRound(move[0]), 0, size.width - 1),
          std::clamp(at.y + cvRound(move[1]), 0, size.height - 1)};
}

// Gives each pixel outside `known` the vector of the nearest one inside.
void FillFromNearest(Flow& flow, const Mask& known);

}  // namespace gambol
