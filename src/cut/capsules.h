#pragma once

#include <span>

#include "image/picture.h"
#include "rig/pixel_points.h"
#include "rig/rig.h"

namespace gambol {

// A chain of joints is a row of tapered capsules, one to each bone.
using Chain = std::span<const Joint>;

[[nodiscard]] float ChainLength(Chain chain);

// The place and radius at a distance along the chain.
[[nodiscard]] Joint JointAlong(Chain chain, float distance);

// The same line in bones of one length.
[[nodiscard]] std::vector<Joint> Divided(Chain chain, int bones);

// From a point to a bone's capsule; negative inside it.
[[nodiscard]] float DistanceToBone(Chain chain, int bone, Vec2 point);

[[nodiscard]] int NearestBone(Chain chain, Vec2 point);

[[nodiscard]] inline float DistanceToChain(Chain chain, Vec2 point) {
  return DistanceToBone(chain, NearestBone(chain, point), point);
}

// The width of `paint` across the chain at a distance along it, or more than
// `limit`.
[[nodiscard]] float WidthAcross(const Mask& paint, Chain chain, float distance,
                                float limit);

// The first distance along a limb, up to `latest`, at which `paint` is no wider
// than a limb that stands clear of everything.
[[nodiscard]] float EmergesAt(const Mask& paint, Chain limb, float latest);

// A part's outline, or else its capsules with their radii scaled by `girth`, as
// a mask of `box`.
[[nodiscard]] Mask RegionOf(const Part& part, float girth, cv::Rect box);

}  // namespace gambol
