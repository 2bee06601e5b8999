#pragma once

#include "image/picture.h"

// Sway and breath are one idea: a field of weights times an offset, inverted
// and sampled once. Coordinates here count pixels from 0, at their centres.

namespace gambol {

// Where each pixel of a box goes.
struct MoveField {
  cv::Rect box;  // Within the picture.
  cv::Mat2f moves;
  // If not empty, only these pixels travel; they are laid over any others that
  // they land on.
  Mask layer;
};

// Pixel art's blocks, which are moved whole and never blended.
struct PixelGrid {
  int block = 0;  // Pixels a side; 0 for paint that may be blended.
  cv::Point origin;
};

// A pixel that does not move keeps its bytes. The field must not fold.
[[nodiscard]] Picture Warp(const Picture& picture, const MoveField& field,
                           PixelGrid grid = {});

// The share of its area that a pixel keeps, from how the move changes to the
// next pixel across and to the next down.
[[nodiscard]] inline float AreaKept(cv::Vec2f across, cv::Vec2f down) {
  return (1 + across[0]) * (1 + down[1]) - across[1] * down[0];
}

// The share of its area that the most pressed pixel keeps; at 0 the picture
// folds over itself.
[[nodiscard]] double LeastArea(const MoveField& field);

// The most that any move changes from one pixel to the next.
[[nodiscard]] double Strain(const MoveField& field);

// 1 up to a share `t` of 0, falling smoothly to 0 at 1. Its steepest slope is
// kFalloffSlope.
[[nodiscard]] float Falloff(double t);
constexpr double kFalloffSlope = CV_PI / 2;

// 0 on the `anchors`, rising by Falloff to 1 at an ellipse of `rim` from them.
[[nodiscard]] cv::Mat1f RimWeight(const Mask& anchors, cv::Size2d rim);

[[nodiscard]] cv::Mat2f Times(const cv::Mat1f& weights, cv::Point2d offset);

}  // namespace gambol
