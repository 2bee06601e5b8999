#include "puppet/animator.h"

#include <functional>

#include <gmock/gmock.h>

#include "puppet/repertoire.h"
#include "support/skeletons.h"

namespace gambol {
namespace {
using testing::AllOf;
using testing::Ge;
using testing::Le;

constexpr int kSteps = 120;

// Calls `look` through one settled cycle of a stride.
void Cycle(Animator& animator, const Stride& stride,
           const std::function<void(const Pose&)>& look) {
  for (int second = 0; second < 4; ++second) animator.Step(stride, 1);
  for (int step = 0; step < kSteps; ++step) {
    animator.Step(stride, 1 / stride.cadence / kSteps);
    look(animator.pose());
  }
}

void Perform(const Puppet& puppet, const std::string& name,
             const std::function<void(const Pose&)>& look) {
  Animator animator(puppet);
  const std::vector<Action> actions = Repertoire(puppet, animator.plan());
  const Action& action = *std::ranges::find(actions, name, &Action::name);
  animator.Play(action);
  for (int step = 0; step <= kSteps; ++step) {
    animator.Step(0, action.seconds() / kSteps);
    look(animator.pose());
  }
}

// Of a limb's last bone: a leg's foot, or the torso.
float LowestY(const Puppet& puppet, const Pose& pose, int limb) {
  const int bone = puppet.limbs[limb].last_bone();
  return LowestPoint(puppet.bones[bone], pose[bone]).y;
}

TEST(Animator, AWalkHasAnAnimatorsProportions) {
  const Puppet puppet = Person();
  Animator animator(puppet);
  std::vector<float> heights;
  float straightest = kPi;
  int down = 0;
  Cycle(animator, animator.paces().walk, [&](const Pose& pose) {
    heights.push_back(pose[0].position.y);
    if (LowestY(puppet, pose, kNearLeg) < -0.05F) return;
    ++down;
    const Vec2 knee = TipOf(puppet, pose, kNearLeg, 0);
    const Vec2 hip = pose[puppet.limbs[kNearLeg].first_bone].position;
    straightest = std::min(
        straightest, std::abs(AngleBetween(
                         knee - hip, TipOf(puppet, pose, kNearLeg, 1) - knee)));
  });
  const auto [highest, lowest] = std::ranges::minmax(heights);
  EXPECT_THAT(animator.paces().walk.length() / kHipHeight,
              AllOf(Ge(1.2), Le(1.7)));
  EXPECT_THAT((lowest - highest) / kHipHeight, AllOf(Ge(0.03), Le(0.05)));
  EXPECT_NEAR(1.0 * down / kSteps, 0.6, 0.03);
  EXPECT_LT(straightest, Radians(15));
}

TEST(Animator, TheHeelLandsFirstAndTheToeLeavesLastWithoutSliding) {
  const Puppet puppet = Person();
  Animator animator(puppet);
  const int foot = puppet.limbs[kNearLeg].last_bone();
  const Bone& bone = puppet.bones[foot];
  std::optional<double> heel_print;
  std::vector<int> tilts;  // -1 on the heel, 0 flat, 1 on the toe.
  Cycle(animator, animator.paces().walk, [&](const Pose& pose) {
    if (!animator.gait().feet()[0].planted) heel_print.reset();
    if (!animator.gait().feet()[0].planted ||
        (tilts.size() == 3 && !heel_print)) {
      return;
    }
    const float angle = pose[foot].angle;
    const Vec2 contact = Carry(bone, pose[foot], bone.hull[angle > 0 ? 2 : 3]);
    const double heel =
        contact.x - (angle > 0 ? 30 : 0) + animator.gait().travelled();
    EXPECT_NEAR(heel, heel_print.value_or(heel), 0.01);
    EXPECT_NEAR(contact.y, 0, 0.01);
    heel_print = heel;
    const int tilt =
        std::abs(angle) < 1e-4F ? 0 : static_cast<int>(std::copysign(1, angle));
    if (std::ranges::count(tilts, tilt) == 0) tilts.push_back(tilt);
  });
  EXPECT_THAT(tilts, testing::UnorderedElementsAre(-1, 0, 1));
}

TEST(Animator, ArmsSwingAgainstTheLegOnTheirSide) {
  const Puppet puppet = Person();
  Animator animator(puppet);
  for (const Stride& stride : {animator.paces().walk, animator.paces().run}) {
    int opposed = 0;
    Cycle(animator, stride, [&](const Pose& pose) {
      const float knees = TipOf(puppet, pose, kNearLeg, 0).x -
                          TipOf(puppet, pose, kFarLeg, 0).x;
      const float elbows = TipOf(puppet, pose, kNearArm, 0).x -
                           TipOf(puppet, pose, kFarArm, 0).x;
      if (knees * elbows < 0) ++opposed;
    });
    EXPECT_GT(opposed, 0.75 * kSteps);
  }
}

TEST(Animator, AFigureDrawnInMidStrideStandsUp) {
  Puppet puppet{.facing = Facing::kRight};
  AddChain(puppet, LimbKind::kBody, Side::kNear, kNoBone, {{0, -90}, {0, -150}},
           15);
  AddChain(puppet, LimbKind::kLeg, Side::kNear, 0,
           {{0, -90}, {22, -46}, {40, 0}}, 0);
  AddChain(puppet, LimbKind::kLeg, Side::kFar, 0,
           {{0, -90}, {-10, -42}, {-55, -30}}, 0);
  const Animator animator(puppet);
  for (const int leg : {1, 2}) {
    const Vec2 foot = TipOf(puppet, animator.pose(), leg, 1);
    EXPECT_NEAR(foot.x, 0, 12);
    EXPECT_NEAR(foot.y, 0, 0.01);
  }
  EXPECT_LT(animator.pose()[0].position.y, -93);
}

TEST(Animator, AStumpSwingsWithoutFolding) {
  Puppet puppet = Person();
  for (const Leg& leg : ReadBodyPlan(puppet).legs) {
    // As wide as the whole leg is long.
    const Vec2 half{kHipHeight / 2, 0};
    puppet.bones[leg.thigh_bone + 1].hull = {leg.knee - half, leg.knee + half,
                                             leg.ankle};
  }
  const auto tightest_knee = [](const Puppet& walker) {
    Animator animator(walker);
    const int thigh = animator.plan().legs[0].thigh_bone;
    float tightest = 0;
    for (int frame = 0; frame < 72; ++frame) {
      animator.Step(animator.paces().run, 1.0F / 24);
      tightest = std::max(tightest, std::abs(animator.pose()[thigh + 1].angle -
                                             animator.pose()[thigh].angle));
    }
    return tightest;
  };
  EXPECT_LT(tightest_knee(puppet), tightest_knee(Person()) / 2);
}

TEST(Animator, AFootDrawnBackwardsIsTurnedOverToWalk) {
  Puppet puppet = Person();
  puppet.view = View::kFront;
  const Leg leg = ReadBodyPlan(puppet).legs[0];
  Bone& foot = puppet.bones[leg.thigh_bone + 2];
  foot.tip.x = 2 * foot.pivot.x - foot.tip.x;
  Animator animator(puppet);
  const auto toe = [&] {
    return TipOf(puppet, animator.pose(), leg.limb, 2).x -
           animator.pose()[leg.thigh_bone + 2].position.x;
  };
  EXPECT_LT(toe(), 0);
  for (int frame = 0; frame < 48; ++frame) {
    animator.Step(animator.paces().walk, 1.0F / 24);
    EXPECT_GT(toe(), 0);
  }
}

TEST(Animator, AHeadTurnsPartWayAndNeverFar) {
  const Puppet puppet = Person();
  const auto turn_towards = [&](Vec2 direction) {
    Animator looking(puppet);
    Animator plain(puppet);
    const int head = puppet.limbs[kSkull].first_bone;
    looking.LookAt(puppet.bones[head].pivot + direction * 1e4F);
    looking.Step(0, 1);
    plain.Step(0, 1);
    return looking.pose()[head].angle - plain.pose()[head].angle;
  };
  EXPECT_NEAR(turn_towards({1, 1}), 0.24 * kPi / 4, 0.005);
  EXPECT_NEAR(turn_towards({-1, -1}), -0.3, 0.005);
}

TEST(Animator, BothHandsKeepHoldOfAProp) {
  Puppet puppet = Person();
  const int far_forearm = puppet.limbs[kFarArm].last_bone();
  puppet.bones[far_forearm].tip = {21, -113};
  AddChain(puppet, LimbKind::kProp, Side::kNear,
           puppet.limbs[kNearArm].last_bone(), {{6, -98}, {66, -158}}, 2);
  const auto check = [&](const Pose& pose) {
    EXPECT_LT(Distance(pose.back().position, TipOf(puppet, pose, kNearArm, 1)),
              0.01);
    EXPECT_LT(Distance(Carry(puppet.bones.back(), pose.back(), {21, -113}),
                       TipOf(puppet, pose, kFarArm, 1)),
              0.01);
  };
  Animator animator(puppet);
  Cycle(animator, animator.paces().run, check);
  for (const char* action : {"jump", "attack", "death"}) {
    Perform(puppet, action, check);
  }
}

TEST(Animator, AJumpCrouchesThenClearsTheGround) {
  const Puppet puppet = Person();
  float crouch = 0;
  float clearance = 0;
  Perform(puppet, "jump", [&](const Pose& pose) {
    if (clearance < 1) {
      crouch = std::max(crouch, pose[0].position.y + kHipHeight);
    }
    clearance = std::max(clearance, -LowestY(puppet, pose, kNearLeg));
    EXPECT_LT(LowestY(puppet, pose, kNearLeg), 0.5);
  });
  EXPECT_GT(crouch, 0.15 * kHipHeight);
  EXPECT_GT(clearance, 0.6 * kHipHeight);
}

TEST(Animator, DeathEndsOnTheGround) {
  for (const Puppet& puppet : {Person(), Centipede(4), Centipede(6)}) {
    Pose last;
    Perform(puppet, "death", [&](const Pose& pose) { last = pose; });
    EXPECT_NEAR(LowestY(puppet, last, kTorso), 0, 2);
  }
}

TEST(Animator, ABeastDrawnAtFullStretchIsNotTakenForAnInsect) {
  Puppet puppet = Centipede(4);
  for (const Leg& leg : ReadBodyPlan(puppet).legs) {
    puppet.bones[leg.thigh_bone + 1].tip.x += leg.fore ? 55 : -55;
  }
  EXPECT_EQ(ReadBodyPlan(puppet).build, Build::kQuadruped);
}

TEST(Animator, ABeastThatDiesLaysItsNeckOnTheGround) {
  Puppet puppet = Centipede(4);
  AddChain(puppet, LimbKind::kHead, Side::kNear, 0,
           {{135, -115}, {175, -210}, {210, -215}}, 10);
  Pose last;
  Perform(puppet, "death", [&](const Pose& pose) { last = pose; });
  EXPECT_NEAR(LowestY(puppet, last, static_cast<int>(puppet.limbs.size()) - 1),
              0, 12);
}

TEST(Animator, ArmsHeldOutAsOnAModelSheetHangDown) {
  Puppet puppet = Centipede(2);
  puppet.view = View::kFront;
  for (const float side : {-1.0F, 1.0F}) {
    AddChain(puppet, LimbKind::kArm, side < 0 ? Side::kNear : Side::kFar, 0,
             {{15 * side, -180}, {50 * side, -180}, {85 * side, -180}}, 4);
  }
  const Animator animator(puppet);
  for (const int arm : {3, 4}) {
    const Vec2 hand = TipOf(puppet, animator.pose(), arm, 1);
    EXPECT_GT(hand.y, -130);
    EXPECT_GT(std::abs(hand.x), 30);
  }
}

TEST(Animator, SurvivesSenselessTimesAndSpeeds) {
  const Puppet puppet = Person();
  Animator animator(puppet);
  for (const float value : {NAN, -1.0F, 0.0F, 1e9F, HUGE_VALF}) {
    animator.Step(value, 0.1F);
    animator.Step(100, value);
  }
  for (const BonePose& bone : animator.pose()) {
    EXPECT_LT(Length(bone.position), 4 * kHipHeight);
  }
}

}  // namespace
}  // namespace gambol
