#include "puppet/pose.h"

#include <gtest/gtest.h>

#include "support/skeletons.h"

namespace gambol {
namespace {

// A straight limb 20 wide, bent clockwise at the origin by `angle`.
Vec2 AtTheBend(Vec2 point, float angle) {
  Puppet puppet;
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone,
           {{-50, 0}, {0, 0}, {50, 0}}, 10);
  puppet.vertices.push_back({.rest = point, .bone = 1, .weight = 0.5F});
  Pose pose = RestPose(puppet);
  pose[1].angle = angle;
  Vec2 placed;
  PlaceVertices(puppet, pose, {&placed, 1});
  return placed;
}

TEST(PlaceVertices, KeepsABendsWidthOutside) {
  EXPECT_LT(Distance(AtTheBend({0, -10}, kPi / 2), Normalized({1, -1}) * 10),
            1e-4);
}

TEST(PlaceVertices, MeetsInACreaseInside) {
  // Where the edges y = 10 and x = -10 cross.
  EXPECT_LT(Distance(AtTheBend({0, 10}, kPi / 2), {-10, 10}), 1e-4);
}

}  // namespace
}  // namespace gambol
