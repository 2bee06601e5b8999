#include <gmock/gmock.h>

#include <functional>
#include <random>

#include "puppet/animator.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

constexpr float kTick = 1.0F / 120;

// Steady speeds from a creep to a sprint, then sudden starts and stops.
void Journey(Animator& animator, const std::function<void()>& check) {
  const float run = animator.paces().run.speed;
  const auto travel = [&](float speed, float seconds) {
    for (int tick = 0; tick < static_cast<int>(seconds / kTick); ++tick) {
      animator.Step(speed, kTick);
      check();
    }
  };
  for (const float share : {0.03F, 0.2F, 0.35F, 0.6F, 1.0F, 1.6F, 0.0F}) {
    travel(share * run, 3);
  }
  std::mt19937 random(7);
  std::uniform_real_distribution<float> between(0, 1);
  for (int change = 0; change < 40; ++change) {
    const float speed = change % 2 == 0 ? 1.2F * run * between(random) : 0;
    travel(speed, 1.5F * between(random));
  }
}

int CountLifted(const Animator& animator) {
  return static_cast<int>(
      std::ranges::count(animator.gait().feet(), false, &Foot::planted));
}

// For each leg, the phases of the cycle at which it was seen to land.
std::vector<float> Landings(Animator& animator, const Stride& stride) {
  for (int second = 0; second < 4; ++second) animator.Step(stride, 1);
  constexpr int kSteps = 240;
  std::vector<float> landings(animator.plan().legs.size(), NAN);
  for (int step = 0; step < kSteps; ++step) {
    const std::vector<Foot> before(animator.gait().feet().begin(),
                                   animator.gait().feet().end());
    animator.Step(stride, 1 / stride.cadence / kSteps);
    for (std::size_t leg = 0; leg < landings.size(); ++leg) {
      if (!before[leg].planted && animator.gait().feet()[leg].planted) {
        landings[leg] = static_cast<float>(step) / kSteps;
      }
    }
  }
  return landings;
}

// How far `later` is after `earlier`, in cycles, less `expected`.
float LagError(float earlier, float later, float expected) {
  return std::abs(std::remainder(later - earlier - expected, 1.0F));
}

class AnyLegs : public testing::TestWithParam<int> {
 protected:
  const Puppet puppet = Centipede(GetParam());
  Animator animator{puppet};
};

INSTANTIATE_TEST_SUITE_P(Gait, AnyLegs, testing::Values(2, 4, 6, 8));

TEST_P(AnyLegs, APlantedFootNeverMoves) {
  std::vector<std::optional<std::pair<double, double>>> prints(GetParam());
  double worst = 0;
  int steps = 0;
  Journey(animator, [&] {
    for (int leg = 0; leg < GetParam(); ++leg) {
      if (!animator.gait().feet()[leg].planted) {
        prints[leg].reset();
        continue;
      }
      const Vec2 tip =
          TipOf(puppet, animator.pose(), animator.plan().legs[leg].limb, 1);
      const double x = tip.x + animator.gait().travelled();
      if (!prints[leg]) {
        prints[leg] = {x, tip.y};
        ++steps;
      }
      worst = std::max({worst, std::abs(x - prints[leg]->first),
                        std::abs(tip.y - prints[leg]->second)});
    }
  });
  EXPECT_LT(worst, 0.005);  // A float's rounding.
  EXPECT_GT(steps, 30 * GetParam());
}

TEST_P(AnyLegs, BonesKeepTheirLengthAndHipsTheirPlace) {
  float stretch = 0;
  float dislocation = 0;
  Journey(animator, [&] {
    const Pose& pose = animator.pose();
    for (const Leg& leg : animator.plan().legs) {
      const Bone& thigh = puppet.bones[leg.thigh_bone];
      const Bone& shin = puppet.bones[leg.thigh_bone + 1];
      const Vec2 hip = pose[leg.thigh_bone].position;
      const Vec2 knee = pose[leg.thigh_bone + 1].position;
      stretch = std::max(
          {stretch, Distance(TipOf(puppet, pose, leg.limb, 0), knee),
           std::abs(Distance(hip, knee) - Distance(thigh.pivot, thigh.tip)),
           std::abs(Distance(knee, TipOf(puppet, pose, leg.limb, 1)) -
                    Distance(shin.pivot, shin.tip))});
      dislocation =
          std::max(dislocation,
                   Distance(hip, Carry(puppet.bones[0], pose[0], thigh.pivot)));
    }
  });
  EXPECT_LT(stretch, 0.005);
  EXPECT_LT(dislocation, 0.2 * kHipHeight);
}

TEST_P(AnyLegs, NoFootJumpsOrSinks) {
  Pose before = animator.pose();
  float leap = 0;
  float depth = 0;
  Journey(animator, [&] {
    for (const Leg& leg : animator.plan().legs) {
      const Vec2 tip = TipOf(puppet, animator.pose(), leg.limb, 1);
      leap = std::max(leap, Distance(tip, TipOf(puppet, before, leg.limb, 1)));
      depth = std::max(depth, tip.y);
    }
    before = animator.pose();
  });
  EXPECT_LT(leap, 0.2 * kHipHeight);
  EXPECT_LT(depth, 0.005);
}

TEST_P(AnyLegs, AWalkKeepsHalfTheFeetAndEveryPartnerDown) {
  const int pairs = GetParam() / 2;
  int most_lifted = 0;
  for (int tick = 0; tick < 1200; ++tick) {
    animator.Step(tick % 400 < 300 ? animator.paces().walk.speed : 0, kTick);
    const auto feet = animator.gait().feet();
    most_lifted = std::max(most_lifted, CountLifted(animator));
    for (int pair = 0; pair < pairs; ++pair) {
      ASSERT_TRUE(feet[pair].planted || feet[pair + pairs].planted);
    }
  }
  EXPECT_THAT(most_lifted, testing::AllOf(testing::Ge(1), testing::Le(pairs)));
}

TEST_P(AnyLegs, ARunLeavesTheGroundAndKeepsItsSpeed) {
  const float speed = animator.paces().run.speed;
  for (int second = 0; second < 3; ++second) animator.Step(speed, 1);
  const double start = animator.gait().travelled();
  bool flew = false;
  for (int tick = 0; tick < 240; ++tick) {
    animator.Step(speed, kTick);
    flew = flew || CountLifted(animator) == GetParam();
  }
  EXPECT_TRUE(flew);
  EXPECT_NEAR(animator.gait().travelled() - start, 2 * speed, 0.05);
}

TEST_P(AnyLegs, StepsHomeAndStaysAfterAStop) {
  for (int second = 0; second < 2; ++second) {
    animator.Step(animator.paces().run.speed, 1);
  }
  for (int second = 0; second < 4; ++second) animator.Step(0, 1);
  for (int tick = 0; tick < 240; ++tick) {
    animator.Step(0, kTick);
    ASSERT_EQ(CountLifted(animator), 0);
  }
  for (const Leg& leg : animator.plan().legs) {
    EXPECT_NEAR(TipOf(puppet, animator.pose(), leg.limb, 1).x, leg.hip.x,
                0.13 * kHipHeight);
  }
}

TEST(Gait, ARowOfSixMakesAWaveFromRearToFront) {
  const Puppet puppet = Centipede(6, /*in_one_row=*/true);
  Animator animator(puppet);
  const std::vector<float> landings = Landings(animator, animator.paces().walk);
  for (int leg = 1; leg < 6; ++leg) {
    ASSERT_GT(animator.plan().legs[leg].hip.x,
              animator.plan().legs[leg - 1].hip.x);
    EXPECT_LT(LagError(landings[leg - 1], landings[leg], 1.0F / 3), 0.02)
        << leg;
  }
  for (int tick = 0; tick < 600; ++tick) {
    animator.Step(tick % 200 < 150 ? animator.paces().walk.speed : 0, kTick);
    const auto feet = animator.gait().feet();
    for (int leg = 1; leg < 6; ++leg) {
      ASSERT_TRUE(feet[leg - 1].planted || feet[leg].planted);
    }
  }
}

TEST(Gait, SixLegsRunOnTwoTripods) {
  const Puppet puppet = Centipede(6);
  Animator animator(puppet);
  const std::vector<float> landings = Landings(animator, animator.paces().run);
  for (int leg = 1; leg < 6; ++leg) {
    EXPECT_LT(LagError(landings[0], landings[leg], leg % 2 == 0 ? 0 : 0.5F),
              0.02)
        << leg;
  }
}

TEST(Gait, FourLongLegsGallopHindPairThenForePair) {
  const Puppet puppet =
      Centipede(4);  // Near hind, near fore, far hind, far fore.
  Animator animator(puppet);
  const std::vector<float> landings = Landings(animator, animator.paces().run);
  EXPECT_LT(LagError(landings[0], landings[2], 0.125F), 0.03);
  EXPECT_LT(LagError(landings[1], landings[3], 0.125F), 0.03);
  EXPECT_LT(LagError(landings[0], landings[1], 0.45F), 0.05);
}

TEST(Gait, FourShortLegsWalkInSequenceAndTrotInDiagonalPairs) {
  Puppet puppet = Centipede(4);
  puppet.bones[0].hull.push_back({60, -4 * kHipHeight});
  Animator animator(puppet);
  const std::vector<float> walk = Landings(animator, animator.paces().walk);
  for (int leg = 1; leg < 4; ++leg) {
    EXPECT_LT(LagError(walk[leg - 1], walk[leg], 0.25F), 0.02) << leg;
  }
  const std::vector<float> trot = Landings(animator, animator.paces().run);
  EXPECT_LT(LagError(trot[0], trot[3], 0), 0.02);
  EXPECT_LT(LagError(trot[1], trot[2], 0), 0.02);
  EXPECT_LT(LagError(trot[0], trot[1], 0.5F), 0.02);
}

}  // namespace
}  // namespace gambol
