#include "puppet/acting.h"

#include <gtest/gtest.h>

#include <random>

#include "puppet/animator.h"
#include "puppet/repertoire.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

constexpr float kTick = 1.0F / 120;

class Actor : public testing::Test {
 protected:
  const Action& Named(const std::string& name) {
    return *std::ranges::find(actions, name, &Action::name);
  }

  Puppet puppet = Person();
  std::vector<Action> actions = Repertoire(puppet, ReadBodyPlan(puppet));
  Animator animator{puppet};
};

TEST_F(Actor, AnyMoveCutsAcrossAnyOtherWithNoPop) {
  std::mt19937 random(7);
  for (int round = 0; round < 200; ++round) {
    animator.Step(0.0F, std::uniform_real_distribution(0.02F, 0.5F)(random));
    const Pose before = animator.pose();
    if (round % 5 == 0) {
      animator.Stop();
    } else {
      animator.Play(actions[random() % actions.size()]);
    }
    animator.Step(0.0F, 1e-5F);
    for (std::size_t bone = 0; bone < before.size(); ++bone) {
      ASSERT_LT(Distance(before[bone].position, animator.pose()[bone].position),
                1)
          << round;
    }
  }
}

TEST_F(Actor, APunchOverAWalkLeavesTheFeetAlone) {
  const float speed = animator.paces().walk.speed;
  for (int second = 0; second < 2; ++second) animator.Step(speed, 1);
  Animator walker = animator;
  animator.Play(Named("attack"));
  float fist = 0;
  while (animator.action() != nullptr) {
    animator.Step(speed, kTick);
    walker.Step(speed, kTick);
    fist = std::max(fist, TipOf(puppet, animator.pose(), kNearArm, 1).x);
    for (std::size_t i = 0; i < 2; ++i) {
      if (!walker.gait().feet()[i].planted) continue;
      const int limb = animator.plan().legs[i].limb;
      EXPECT_LT(Distance(TipOf(puppet, animator.pose(), limb, 1),
                         TipOf(puppet, walker.pose(), limb, 1)),
                0.5);
    }
  }
  EXPECT_GT(fist, 60);
}

TEST_F(Actor, ACrouchWaitsWhileItIsHeld) {
  const float standing = animator.pose()[0].position.y;
  animator.Hold(true);
  animator.Play(Named("crouch"));
  for (int second = 0; second < 3; ++second) animator.Step(0.0F, 1);
  EXPECT_GT(animator.pose()[0].position.y, standing + 0.3 * kHipHeight);
  animator.Hold(false);
  animator.Step(0.0F, 0.5F);
  EXPECT_EQ(animator.action(), nullptr);
  EXPECT_NEAR(animator.pose()[0].position.y, standing, 0.02 * kHipHeight);
}

TEST_F(Actor, ALoopGoesOnUntilItIsStopped) {
  animator.Play(Named("jump_fall"));
  for (int second = 0; second < 3; ++second) animator.Step(0.0F, 1);
  EXPECT_EQ(animator.action(), &Named("jump_fall"));
  animator.Stop();
  EXPECT_EQ(animator.action(), nullptr);
}

}  // namespace
}  // namespace gambol
