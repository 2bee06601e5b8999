#include "cut/spine.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

Rig Legless(Vec2 pelvis) {
  return {.parts = {{.kind = LimbKind::kHead,
                     .joints = {{{100, 40}, 10}, {{100, 20}, 18}}},
                    {.joints = {{pelvis, 20}, {{100, 110}, 20}}}}};
}

TEST(LoosenSpine, GivesAGownAWaist) {
  Rig rig = Legless({100, 190});
  LoosenSpine(rig);
  ASSERT_EQ(rig.parts[1].joints.size(), 3);
  EXPECT_NEAR(rig.parts[1].joints[1].at.y, 150, 0.01);
}

TEST(LoosenSpine, GivesASerpentABackAndANeckThatReachesIt) {
  Rig rig = Legless({10, 115});
  LoosenSpine(rig);
  EXPECT_EQ(rig.parts[1].joints.size(), 4);
  EXPECT_LT(Distance(rig.parts[0].joints[0].at, {100, 110}), 20);
}

}  // namespace
}  // namespace gambol
