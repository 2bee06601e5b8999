#include "puppet/repertoire.h"

#include <gtest/gtest.h>

#include "puppet/animator.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

constexpr float kTick = 1.0F / 120;
constexpr int kProp = kTail + 1;

// A person seen from the front, whose arm on the picture's left holds
// something.
Puppet Holding(float length, float radius) {
  Puppet puppet = Person();
  puppet.view = View::kFront;
  const int upper = puppet.limbs[kNearArm].first_bone;
  puppet.bones[upper] = {0, {-15, -160}, {-35, -135}};
  puppet.bones[upper + 1] = {upper, {-35, -135}, {-60, -120}};
  AddChain(puppet, LimbKind::kProp, Side::kNear, upper + 1,
           {{-60, -120}, {-60, -120 - length}}, radius);
  return puppet;
}

template <class Visit>
void ForEachPoseOf(const Puppet& puppet, const std::string& name, Visit visit) {
  Animator animator(puppet);
  const std::vector<Action> actions = Repertoire(puppet, animator.plan());
  animator.Play(*std::ranges::find(actions, name, &Action::name));
  for (int tick = 0; tick < 130; ++tick) {
    animator.Step(0.0F, kTick);
    visit(animator.pose());
  }
}

TEST(Attack, BringsASwordInTheRearHandOverTheHead) {
  const Puppet puppet = Holding(70, 3);
  float furthest = -100;
  ForEachPoseOf(puppet, "attack", [&](const Pose& pose) {
    furthest = std::max(furthest, TipOf(puppet, pose, kProp, 0).x);
    const Vec2 hand = TipOf(puppet, pose, kNearArm, 1);
    const Vec2 shoulder = pose[puppet.limbs[kNearArm].first_bone].position;
    if (std::abs(hand.x - shoulder.x) < 20) EXPECT_LT(hand.y, shoulder.y);
  });
  EXPECT_GT(furthest, 100);
}

TEST(Attack, PointsThatSwordForwardAtTheHit) {
  const Puppet puppet = Holding(70, 3);
  Vec2 blade;
  float furthest = -100;
  ForEachPoseOf(puppet, "attack", [&](const Pose& pose) {
    const Vec2 hand = TipOf(puppet, pose, kNearArm, 1);
    if (hand.x < furthest) return;
    furthest = hand.x;
    blade = TipOf(puppet, pose, kProp, 0) - hand;
  });
  EXPECT_GT(blade.x, 55);
}

TEST(Attack, KicksFromAFlatFoot) {
  Puppet puppet = Person();
  puppet.limbs[kNearArm].shown = puppet.limbs[kFarArm].shown = 0;
  float highest = 0;
  ForEachPoseOf(puppet, "attack", [&](const Pose& pose) {
    highest = std::min(highest, TipOf(puppet, pose, kNearLeg, 1).y);
    EXPECT_GT(pose[puppet.limbs[kFarLeg].last_bone()].angle, -Radians(3));
  });
  EXPECT_LT(highest, -60);
}

TEST(Attack, ShovesWithAShieldAndDoesNotSwingIt) {
  Puppet puppet = Holding(4, 20);
  puppet.facing = Facing::kLeft;
  float furthest = 0;
  ForEachPoseOf(puppet, "attack", [&](const Pose& pose) {
    const BonePose& shield = pose[puppet.limbs[kProp].first_bone];
    furthest = std::min(furthest, shield.position.x);
    EXPECT_LT(std::abs(shield.angle), Radians(30));
  });
  EXPECT_LT(furthest, -100);
}

TEST(Jump, RaisesNoFurtherAnArmThatIsAlreadyUp) {
  Puppet puppet = Person();
  puppet.view = View::kFront;
  const int upper = puppet.limbs[kFarArm].first_bone;
  puppet.bones[upper] = {0, {15, -160}, {35, -180}};
  puppet.bones[upper + 1] = {upper, {35, -180}, {35, -210}};
  ForEachPoseOf(puppet, "jump", [&](const Pose& pose) {
    EXPECT_LT(std::abs(pose[upper].angle - pose[0].angle), Radians(8));
  });
}

TEST(Death, LaysABirdOnItsChinWithItsLegsBehind) {
  Puppet bird{.facing = Facing::kRight};
  AddChain(bird, LimbKind::kBody, Side::kNear, kNoBone, {{-30, -80}, {30, -85}},
           22);
  for (const Side side : {Side::kNear, Side::kFar}) {
    AddChain(bird, LimbKind::kLeg, side, 0, {{0, -70}, {-6, -35}, {0, 0}}, 1);
  }
  AddChain(bird, LimbKind::kHead, Side::kNear, 0, {{50, -100}, {75, -130}}, 12);
  Pose last;
  ForEachPoseOf(bird, "death", [&](const Pose& pose) { last = pose; });
  EXPECT_GT(TipOf(bird, last, 3, 0).y, -45);
  for (const int leg : {1, 2}) {
    EXPECT_LT(TipOf(bird, last, leg, 1).x,
              last[bird.limbs[leg].first_bone].position.x - 40);
  }
}

TEST(Attack, RearsAShortBackedBeastOnItsHindFeet) {
  Puppet horse{.facing = Facing::kRight};
  AddChain(horse, LimbKind::kBody, Side::kNear, kNoBone,
           {{0, -110}, {90, -110}}, 20);
  for (const Side side : {Side::kNear, Side::kFar}) {
    for (const float x : {0.0F, 90.0F}) {
      AddChain(horse, LimbKind::kLeg, side, 0,
               {{x, -100}, {x + 6, -50}, {x, 0}}, 0);
    }
  }
  float highest = 0;
  ForEachPoseOf(horse, "attack", [&](const Pose& pose) {
    highest = std::min(highest, TipOf(horse, pose, 2, 1).y);
    EXPECT_NEAR(TipOf(horse, pose, 1, 1).y, 0, 4);
  });
  EXPECT_LT(highest, -50);
}

TEST(Walk, MarchesWideSetLegsWithoutCrossingThem) {
  Puppet puppet{.view = View::kFront};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone,
           {{0, -110}, {0, -170}}, 50);
  AddChain(puppet, LimbKind::kLeg, Side::kNear, 0,
           {{-35, -100}, {-36, -50}, {-35, 0}}, 2);
  AddChain(puppet, LimbKind::kLeg, Side::kFar, 0,
           {{35, -100}, {36, -50}, {35, 0}}, 2);
  Animator animator(puppet);
  float highest = 0;
  for (int tick = 0; tick < 400; ++tick) {
    animator.Step(animator.paces().walk.speed, kTick);
    const Vec2 left = TipOf(puppet, animator.pose(), 1, 1);
    ASSERT_LT(left.x, TipOf(puppet, animator.pose(), 2, 1).x);
    highest = std::min(highest, left.y);
  }
  EXPECT_LT(highest, -15);
}

TEST(Walk, BendsBothOfABirdsKneesTheWayThatOneIsDrawn) {
  Puppet bird{.facing = Facing::kRight};
  AddChain(bird, LimbKind::kBody, Side::kNear, kNoBone,
           {{-30, -110}, {30, -115}}, 20);
  AddChain(bird, LimbKind::kLeg, Side::kNear, 0, {{0, -100}, {1, -50}, {0, 0}},
           0);
  AddChain(bird, LimbKind::kLeg, Side::kFar, 0,
           {{0, -100}, {-40, -70}, {0, -40}}, 0);
  for (const Leg& leg : ReadBodyPlan(bird).legs) {
    EXPECT_EQ(leg.walking_bend, -1);
  }
}

TEST(Walk, NeverTurnsTheStumpsOfPixelArt) {
  Puppet puppet{.facing = Facing::kRight, .pixel_art = true};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone, {{0, -14}, {0, -30}},
           8);
  AddChain(puppet, LimbKind::kLeg, Side::kNear, 0,
           {{-4, -12}, {-4, -7}, {-4, -2}}, 4);
  AddChain(puppet, LimbKind::kLeg, Side::kFar, 0, {{4, -12}, {4, -7}, {4, -2}},
           4);
  Animator animator(puppet);
  float furthest = 0;
  for (int tick = 0; tick < 300; ++tick) {
    animator.Step(animator.paces().walk.speed, kTick);
    furthest = std::max(furthest,
                        std::abs(TipOf(puppet, animator.pose(), 1, 1).x + 4));
    for (const BonePose& bone : animator.pose()) ASSERT_EQ(bone.angle, 0);
  }
  EXPECT_GE(furthest, 2);
}

// A tall body that hides the top of two stub legs, on the ground y = 0.
Puppet Stubby() {
  Puppet puppet{.facing = Facing::kRight};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone, {{0, -62}, {0, -150}},
           50);
  for (const float x : {-15.0F, 15.0F}) {
    AddChain(puppet, LimbKind::kLeg, x < 0 ? Side::kNear : Side::kFar, 0,
             {{x, -30}, {x, -15}, {x, 0}}, 5);
    puppet.limbs.back().shown = 0.4F;
  }
  puppet.stamps = {{.limb = 2}, {.limb = 1}, {.limb = 0}};
  return puppet;
}

// The greatest height of Stubby()'s belly, at a steady pace.
float HighestBelly(const Puppet& puppet, Stride Paces::* pace) {
  Animator animator(puppet);
  animator.Step(animator.paces().*pace, 3);
  std::vector<float> heights;
  for (int tick = 0; tick < 120; ++tick) {
    animator.Step(animator.paces().*pace, kTick);
    heights.push_back(-Carry(puppet.bones[0], animator.pose()[0], {0, -12}).y);
  }
  return std::ranges::max(heights);
}

TEST(Walk, ShowsMoreOfStubLegsUnlessTheyAreJoinedOn) {
  Puppet joined = Stubby();
  joined.limbs[1].play = Radians(40);
  EXPECT_GT(HighestBelly(Stubby(), &Paces::walk),
            HighestBelly(joined, &Paces::walk) + 6);
}

TEST(Walk, TakesEvenStepsFromTheFrontOnLegsThatCanPass) {
  Puppet puppet = Stubby();
  puppet.view = View::kFront;
  puppet.limbs[1].shown = puppet.limbs[2].shown = 0.7F;
  Animator animator(puppet);
  animator.Step(animator.paces().walk, 3);
  std::vector<float> leads;
  for (int tick = 0; tick < 120; ++tick) {
    animator.Step(animator.paces().walk, kTick);
    leads.push_back(TipOf(puppet, animator.pose(), 1, 1).x -
                    TipOf(puppet, animator.pose(), 2, 1).x);
  }
  const auto [behind, ahead] = std::ranges::minmax(leads);
  EXPECT_GT(ahead, 15);
  EXPECT_NEAR(ahead, -behind, 3);
}

TEST(Run, BoundsOnStubLegs) {
  EXPECT_GT(HighestBelly(Stubby(), &Paces::run),
            HighestBelly(Stubby(), &Paces::walk) + 8);
}

TEST(Idle, KeepsAStraightKneeNearlyStill) {
  const Puppet puppet = Person();
  Animator animator(puppet);
  const Vec2 drawn = TipOf(puppet, RestPose(puppet), kFarLeg, 0);
  for (int tick = 0; tick < 300; ++tick) {
    animator.Step(0.0F, kTick);
    ASSERT_LT(Distance(TipOf(puppet, animator.pose(), kFarLeg, 0), drawn), 3);
  }
}

TEST(Walk, TakesShorterStepsOnHipsThatWouldWarp) {
  Puppet stiff = Person();
  stiff.limbs[kNearLeg].play = stiff.limbs[kFarLeg].play = Radians(8);
  const Puppet supple = Person();
  EXPECT_LT(Animator(stiff).paces().walk.length(),
            0.7 * Animator(supple).paces().walk.length());
}

}  // namespace
}  // namespace gambol
