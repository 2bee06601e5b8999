#include "puppet/sole.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

// Heel at -10, toe at 30, sole 5 below the ankle.
const std::vector<Vec2> boot{{-10, -5}, {30, -5}, {30, 5}, {-10, 5}};

TEST(Sole, TurnsAboutItsToeOrItsHeel) {
  const Sole sole(boot);
  for (const float angle : {-0.6F, -0.1F, 0.0F, 0.2F, 0.9F}) {
    const Vec2 corner{angle > 0 ? 30.0F : -10.0F, 5};
    EXPECT_LT(Distance(sole.Roll(angle) + Rotated(corner, angle), corner), 1e-4)
        << angle;
  }
}

TEST(Sole, RollsAsAWheelDoesIfItIsRound) {
  constexpr int kSides = 360;
  std::vector<Vec2> wheel(kSides);
  for (int i = 0; i < kSides; ++i) {
    wheel[i] = Rotated({10, 0}, 2 * kPi * static_cast<float>(i) / kSides);
  }
  for (const float angle : {-1.2F, 0.4F, 2.0F}) {
    EXPECT_LT(Distance(Sole(wheel).Roll(angle), {10 * angle, 0}), 0.01)
        << angle;
  }
}

TEST(FlatteningTurn, UndoesAFootsTiltThoughTheAnkleIsFlexed) {
  std::vector<Vec2> tilted = boot;
  for (Vec2& corner : tilted) corner = Rotated(corner, 0.8F);
  EXPECT_NEAR(FlatteningTurn(tilted, Rotated({0, 1}, 0.5F)), -0.8, 1e-4);
}

}  // namespace
}  // namespace gambol
