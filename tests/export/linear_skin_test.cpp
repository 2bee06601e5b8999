#include "export/linear_skin.h"

#include <gtest/gtest.h>

#include "support/skeletons.h"

namespace gambol {
namespace {

// A straight limb 200 long and 40 wide, which bends over its middle 60.
Puppet Bar() {
  Puppet puppet;
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone,
           {{0, 0}, {100, 0}, {200, 0}}, 20);
  for (int x = 0; x <= 200; x += 5) {
    for (const float y : {-20.0F, 0.0F, 20.0F}) {
      const Vec2 rest{static_cast<float>(x), y};
      puppet.vertices.push_back(
          {.rest = rest, .bone = 1, .weight = SmoothStep(70, 130, rest.x)});
    }
  }
  return puppet;
}

float WorstError(const Puppet& puppet, const Pose& pose, float tolerance) {
  const LinearSkin skin = FitLinearSkin(puppet, {}, {&pose, 1}, tolerance);
  std::vector<Vec2> truth(puppet.vertices.size());
  PlaceVertices(puppet, pose, truth);
  float worst = 0;
  for (std::size_t i = 0; i < truth.size(); ++i) {
    const auto carried = [&](int which) {
      const SkinBone& bone = skin.bones[skin.weights[i].bones[which]];
      return Carry({.pivot = bone.pivot}, bone.poses[0],
                   puppet.vertices[i].rest);
    };
    const Vec2 blended = Lerp(carried(0), carried(1), skin.weights[i].share);
    worst = std::max(worst, Distance(truth[i], blended));
  }
  return worst;
}

TEST(FitLinearSkin, AddsHelpersUntilASharpBendKeepsItsWidth) {
  const Puppet puppet = Bar();
  Pose pose = RestPose(puppet);
  pose[0].scale = {1, 1.2F};
  pose[1].angle = Radians(130);
  EXPECT_GT(WorstError(puppet, pose, 99), 10);
  EXPECT_LT(WorstError(puppet, pose, 2.5), 2.5);
}

TEST(FitLinearSkin, AddsNoneForASlightBend) {
  const Puppet puppet = Bar();
  Pose pose = RestPose(puppet);
  pose[1].angle = Radians(10);
  EXPECT_EQ(FitLinearSkin(puppet, {}, {&pose, 1}, 1).bones.size(), 3);
}

}  // namespace
}  // namespace gambol
