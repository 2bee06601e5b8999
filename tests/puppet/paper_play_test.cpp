#include <gmock/gmock.h>

#include <algorithm>

#include "puppet/animator.h"
#include "puppet/puppet_file.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

constexpr float kTick = 1.0F / 60;

// A biped with a pleated stalk 120 tall, and two mouths on its body.
Puppet Concertina() {
  Puppet puppet = Centipede(2);
  AddChain(puppet, LimbKind::kLoose, Side::kNear, 0,
           {{0, -190}, {0, -230}, {0, -270}, {0, -310}}, 5);
  puppet.limbs.back().accordion = true;
  for (const float phase : {0.0F, 0.5F}) {
    const Vec2 at{5, -130 - 40 * phase};
    puppet.bones.push_back({.parent = 0, .pivot = at, .tip = at + Vec2{0, 1}});
    puppet.decals.push_back({.phase = phase, .shut = {1, 0.2F}});
  }
  return puppet;
}

float StalkLength(const Puppet& puppet, const Pose& pose) {
  float length = 0;
  const Limb& stalk = puppet.limbs.back();
  for (int bone = stalk.first_bone; bone <= stalk.last_bone(); ++bone) {
    const Bone& rest = puppet.bones[bone];
    const Vec2 tip = Carry(rest, pose[bone], rest.tip);
    length += Distance(pose[bone].position, tip);
    if (bone < stalk.last_bone()) {
      EXPECT_LT(Distance(tip, pose[bone + 1].position), 0.01);
    }
  }
  return length;
}

// Reaches the gesture at once, and holds it.
Action Holding(const Gesture& gesture) {
  return {.name = "held", .keys = {{.seconds = 0.01F, .gesture = gesture}}};
}

TEST(Accordion, ShutsWhenAskedAndConcertinasOnAHardStop) {
  const Puppet puppet = Concertina();
  Animator folded(puppet);
  const Action fold = Holding({.fold = 1});
  folded.Play(fold);
  folded.Step(0.0F, 1);
  EXPECT_LT(StalkLength(puppet, folded.pose()), 60);

  Animator runner(puppet);
  for (int second = 0; second < 3; ++second) runner.Step(runner.paces().run, 1);
  EXPECT_NEAR(StalkLength(puppet, runner.pose()), 120, 10);
  float shortest = 120;
  for (int tick = 0; tick < 180; ++tick) {
    runner.Step(0.0F, kTick);
    shortest = std::min(shortest, StalkLength(puppet, runner.pose()));
  }
  EXPECT_LT(shortest, 100);
  EXPECT_NEAR(StalkLength(puppet, runner.pose()), 120, 10);
}

// How often the first mouth shuts in four seconds. The two are never both shut.
int CountShuttings(const Gesture& gesture) {
  const Puppet puppet = Concertina();
  Animator animator(puppet);
  const Action action = Holding(gesture);
  if (gesture.talk > 0) animator.Play(action);
  int shuttings = 0;
  bool was_shut = false;
  for (int tick = 0; tick < 240; ++tick) {
    animator.Step(0.0F, kTick);
    const Pose& pose = animator.pose();
    const int first = puppet.first_decal();
    const bool is_shut = pose[first].scale.y < 0.4F;
    EXPECT_FALSE(is_shut && pose[first + 1].scale.y < 0.4F);
    EXPECT_LT(Distance(pose[first].position, Carry(puppet.bones[0], pose[0],
                                                   puppet.bones[first].pivot)),
              0.01);
    shuttings += is_shut && !was_shut ? 1 : 0;
    was_shut = is_shut;
  }
  return shuttings;
}

TEST(Decals, ShutOnceABreathOutOfTimeAndChatterWhenTalking) {
  EXPECT_EQ(CountShuttings({}), 4 / kBreathSeconds);
  EXPECT_GT(CountShuttings({.talk = 1}), 10);
  const Puppet puppet = Concertina();
  EXPECT_EQ(RestPose(puppet)[puppet.first_decal()].scale, (Vec2{1, 1}));
}

TEST(Decals, AreKeptInThePuppetFileButNotWithoutTheirBones) {
  Puppet puppet = Concertina();
  const auto again = DecodePuppetFile(EncodePuppetFile({.puppet = puppet}));
  EXPECT_TRUE(again && again->puppet.decals.at(1).phase == 0.5F &&
              again->puppet.limbs.back().accordion);
  puppet.bones.pop_back();
  EXPECT_FALSE(DecodePuppetFile(EncodePuppetFile({.puppet = puppet})));
}

}  // namespace
}  // namespace gambol
