#pragma once

#include <span>

#include "image/picture.h"
#include "rig/rig.h"

namespace gambol {

// A chain of joints is a row of tapered capsules, one to each bone.
using Chain = std::span<const Joint>;

inline Vec2 CornerOf(cv::Point pixel) {
  return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
}

inline Vec2 CentreOf(cv::Point pixel) {
  return CornerOf(pixel) + Vec2{0.5F, 0.5F};
}

inline cv::Point PixelAt(Vec2 point) {
  return {cvFloor(point.x), cvFloor(point.y)};
}

[[nodiscard]] float ChainLength(Chain chain);

// The place and radius at a distance along the chain.
[[nodiscard]] Joint JointAlong(Chain chain, float distance);

// From a point to a bone's capsule; negative inside it.
[[nodiscard]] float DistanceToBone(Chain chain, int bone, Vec2 point);

[[nodiscard]] int NearestBone(Chain chain, Vec2 point);

// A part's outline, or else its capsules with their radii scaled by `girth`, as
// a mask of `box`.
[[nodiscard]] Mask RegionOf(const Part& part, float girth, cv::Rect box);

}  // namespace gambol
