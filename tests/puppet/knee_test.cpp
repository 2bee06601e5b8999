#include "puppet/knee.h"

#include <gtest/gtest.h>

#include <random>

namespace gambol {
namespace {

TEST(SolveKnee, BendsEitherWayIntoARightTriangle) {
  // The corner of a 3-4-5 triangle is 12/5 off its long side and 9/5 along it.
  for (const float bend : {-1.0F, 1.0F}) {
    const Vec2 knee = SolveKnee({3, 4, bend}, {10, 20}, {10, 25});
    EXPECT_NEAR(knee.x, 10 + 2.4 * bend, 1e-4);
    EXPECT_NEAR(knee.y, 21.8, 1e-4);
  }
}

TEST(SolveKnee, PointsAtAnEndOutOfReach) {
  EXPECT_LT(Distance(SolveKnee({5, 4, 1}, {}, {30, 40}), {3, 4}), 1e-4);
}

TEST(SolveKnee, FindsTheKneeThatItsHingeWasMeasuredFrom) {
  std::mt19937 random(1);
  std::uniform_real_distribution<float> place(-50, 50);
  for (int trial = 0; trial < 500; ++trial) {
    const Vec2 root{place(random), place(random)};
    const Vec2 knee{place(random), place(random)};
    const Vec2 end{place(random), place(random)};
    EXPECT_LT(
        Distance(SolveKnee(MeasureHinge(root, knee, end), root, end), knee),
        0.1);
  }
}

}  // namespace
}  // namespace gambol
