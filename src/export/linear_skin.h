#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "puppet/pose.h"

// A puppet bends by blending angles, but engines blend positions, which pinches
// a joint. Helper bones that make part of each turn bring the two together.

namespace gambol {

struct SkinBone {
  std::string name;
  int parent = kNoBone;  // Earlier, and never scaled, so that nothing shears.
  Vec2 pivot;
  Vec2 tip;
  std::vector<BonePose> poses;  // Not from its parent; one for each given.
};

// Where the bone takes a point of the rest pose.
[[nodiscard]] inline Vec2 Carried(const SkinBone& bone, std::size_t pose,
                                  Vec2 point) {
  return Carry({.pivot = bone.pivot}, bone.poses[pose], point);
}

// A vertex lies `share` of the way from where its first bone would carry it to
// where its second would.
struct SkinWeights {
  std::array<int, 2> bones{};
  float share = 0;
};

struct LinearSkin {
  // A root at the anchor, the puppet's own bones, and then the helpers.
  std::vector<SkinBone> bones;
  std::vector<SkinWeights> weights;  // For each of the puppet's vertices.
};

// Adds as few helpers as keep every vertex within about `tolerance` pixels of
// the puppet's own, in all the poses.
[[nodiscard]] LinearSkin FitLinearSkin(const Puppet& puppet, Vec2 anchor,
                                       std::span<const Pose> poses,
                                       float tolerance);

}  // namespace gambol
