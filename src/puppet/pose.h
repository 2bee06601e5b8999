#pragma once

#include <span>
#include <vector>

#include "puppet/puppet.h"

namespace gambol {

struct BonePose {
  Vec2 position;     // Of its pivot.
  float angle = 0;   // Clockwise from the rest pose, not from its parent.
  Vec2 scale{1, 1};  // Along the picture's axes, before turning.
};

// One entry for each bone, in the picture's frame, which travels with the
// figure.
using Pose = std::vector<BonePose>;

[[nodiscard]] Pose RestPose(const Puppet& puppet);

// Where a point of the picture goes when it rides a bone.
[[nodiscard]] Vec2 Carry(const Bone& bone, const BonePose& pose,
                         Vec2 point) noexcept;

// The point of a bone's paint that is lowest on screen.
[[nodiscard]] Vec2 LowestPoint(const Bone& bone, const BonePose& pose) noexcept;

// The pose that is `t` of the way from `from` to `to`, by the shorter turn.
[[nodiscard]] BonePose Blend(const BonePose& from, const BonePose& to,
                             float t) noexcept;

// Fills in a position for each of the puppet's vertices. With the puppet's
// indices and texels, these are its draw list.
void PlaceVertices(const Puppet& puppet, const Pose& pose,
                   std::span<Vec2> positions) noexcept;

}  // namespace gambol
