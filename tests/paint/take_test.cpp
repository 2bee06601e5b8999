#include "paint/take.h"

#include <gmock/gmock.h>

#include "support/scratch.h"
#include "support/skeletons.h"

namespace gambol {
namespace {

float Apart(const Puppet& puppet, const Pose& a, const Pose& b) {
  float most = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const Bone& bone = puppet.bones[i];
    most = std::max(
        {most, Distance(a[i].position, b[i].position),
         Distance(Carry(bone, a[i], bone.tip), Carry(bone, b[i], bone.tip))});
  }
  return most;
}

TEST(Record, ALoopIsExactlyOnePeriodOfTheLiveGait) {
  for (const Puppet& puppet :
       {Person(), Centipede(4), Centipede(6), Centipede(8)}) {
    for (const auto& [state, pace] :
         {std::pair("walk", &Paces::walk), std::pair("run", &Paces::run)}) {
      const Take take = Record(puppet, state);
      const std::size_t frames = take.poses.size();
      // Long after, the live puppet must still be going through these poses.
      Animator live(puppet);
      const Stride stride = live.paces().*pace;
      live.gait().set_phase(1e-4F);
      for (std::size_t frame = 0; frame < 22 * frames; ++frame) {
        if (frame >= 20 * frames) {
          ASSERT_LT(Apart(puppet, live.pose(), take.poses[frame % frames]), 0.1)
              << state << frame;
        }
        live.Step(stride, 1 / stride.cadence / static_cast<float>(frames));
      }
    }
  }
}

TEST(Record, PlantedFeetKeepPaceWithTheGroundSpeed) {
  const Puppet puppet = Centipede(2);
  for (const TakeOptions& options :
       std::vector<TakeOptions>{{},
                                {.frames = 9},
                                {.fps = 45},
                                {.fps = 70},
                                {.frames = 12, .fps = 10},
                                {.ground_speed = 50},
                                {.fps = 30, .ground_speed = 300}}) {
    const Take take = Record(puppet, "walk", options);
    EXPECT_EQ(take.poses.size(), options.frames.value_or(take.poses.size()));
    EXPECT_EQ(take.fps, options.fps.value_or(take.fps));
    EXPECT_NEAR(*take.ground_speed,
                options.ground_speed.value_or(*take.ground_speed), 1e-3);
    const float slide = TipOf(puppet, take.poses[0], 1, 1).x -
                        TipOf(puppet, take.poses[2], 1, 1).x;
    EXPECT_NEAR(slide, 2 * *take.ground_speed / take.fps, 0.01);
  }
}

TEST(Record, AFootfallIsTheFirstFrameWithThatFootDown) {
  for (const int legs : {2, 4, 6, 8}) {
    const Puppet puppet = Centipede(legs);
    for (const char* state : {"walk", "run"}) {
      const Take take = Record(puppet, state);
      ASSERT_EQ(take.events.size(), legs);
      EXPECT_EQ(take.events[0].frame, 0);
      EXPECT_EQ(take.events[0].limb, puppet.limbs[1].name);
      for (const Event& event : take.events) {
        const auto limb = static_cast<int>(
            std::ranges::find(puppet.limbs, event.limb, &Limb::name) -
            puppet.limbs.begin());
        const Pose& before = take.poses[(event.frame + take.poses.size() - 1) %
                                        take.poses.size()];
        EXPECT_NEAR(TipOf(puppet, take.poses[event.frame], limb, 1).y, 0, 1e-3)
            << legs << state;
        EXPECT_LT(TipOf(puppet, before, limb, 1).y, -1e-3) << legs << state;
      }
    }
  }
}

TEST(Record, EveryActionButDeathEndsOnIdlesFirstPose) {
  const Puppet puppet = Person();
  const Pose idle = Record(puppet, "idle").poses[0];
  for (const char* state :
       {"jump", "attack", "hurt", "crouch", "shoot", "wave"}) {
    const Take take = Record(puppet, state);
    EXPECT_FALSE(take.loop);
    EXPECT_LT(Apart(puppet, take.poses.front(), idle), 1e-3);
    EXPECT_LT(Apart(puppet, take.poses.back(), idle), 1e-3);
  }
  EXPECT_GT(Apart(puppet, Record(puppet, "death").poses.back(), idle),
            kHipHeight);
}

TEST(Record, TheMovesOfAJumpJoinAsSmoothlyAsTheFramesOfOne) {
  for (const Puppet& puppet : {Person(), Centipede(4), Centipede(6)}) {
    const std::vector<Pose> whole = Record(puppet, "jump").poses;
    float largest_step = 0;
    for (std::size_t i = 1; i < whole.size(); ++i) {
      largest_step =
          std::max(largest_step, Apart(puppet, whole[i - 1], whole[i]));
    }
    const std::vector<const char*> order{"idle",      "jump_start", "jump_rise",
                                         "jump_fall", "land",       "idle"};
    for (std::size_t i = 1; i < order.size(); ++i) {
      const Take before = Record(puppet, order[i - 1]);
      const Pose next = Record(puppet, order[i]).poses[0];
      // A game may leave a loop on any frame.
      for (const Pose& last :
           std::span(before.poses)
               .last(before.loop ? before.poses.size() : 1)) {
        EXPECT_LT(Apart(puppet, last, next), largest_step / 2) << order[i];
      }
    }
  }
}

TEST(Record, AClimbIsLedIntoAndOutOfByLessThanOneOfItsOwnSteps) {
  for (const Puppet& puppet : {Person(), Centipede(4), Centipede(6)}) {
    const Pose idle = Record(puppet, "idle").poses[0];
    const std::vector<Pose> climb = Record(puppet, "climb").poses;
    const std::vector<Pose> start = Record(puppet, "climb_start").poses;
    const std::vector<Pose> stop = Record(puppet, "climb_stop").poses;
    const float step = Apart(puppet, climb[0], climb[1]);
    EXPECT_LT(Apart(puppet, idle, start.front()), 1e-3);
    EXPECT_LT(Apart(puppet, start.back(), climb[0]), step);
    EXPECT_LT(Apart(puppet, climb[0], stop.front()), step);
    EXPECT_LT(Apart(puppet, stop.back(), idle), 1e-3);
  }
}

TEST(Record, AJumpStartsWithinEightyMillisecondsAtAnyRate) {
  for (const TakeOptions& options :
       {TakeOptions{}, {.fps = 8}, {.fps = 60}, {.frames = 12}}) {
    const Take take = Record(Person(), "jump_start", options);
    EXPECT_LE(static_cast<double>(take.poses.size()) / take.fps, 0.0801);
  }
}

TEST(Record, ATurnRunsFromIdlesMirrorImageToIdle) {
  const Puppet puppet = Person();
  const Pose idle = Record(puppet, "idle").poses[0];
  const Take take = Record(puppet, "turn");
  EXPECT_LT(Apart(puppet, take.poses.front(), idle), 0.02 * kHipHeight);
  EXPECT_LT(Apart(puppet, take.poses.back(), idle), 1e-3);
  EXPECT_NEAR(take.widths.front(), -1, 1e-4);
  EXPECT_NEAR(take.widths.back(), 1, 1e-4);
  EXPECT_TRUE(std::ranges::is_sorted(take.widths));
}

TEST(Record, AClimbersFootKeepsItsRung) {
  const Puppet puppet = Person();
  const Take take = Record(puppet, "climb");
  ASSERT_EQ(take.heading, (Vec2{0, -1}));
  const int leg = ReadBodyPlan(puppet).legs[0].limb;
  const int half = static_cast<int>(take.poses.size()) / 2;
  const float pushed = TipOf(puppet, take.poses[half], leg, 1).y -
                       TipOf(puppet, take.poses[0], leg, 1).y;
  EXPECT_NEAR(pushed / (*take.ground_speed * half / take.fps), 1, 0.1);
}

TEST(Record, TheHitIsWhereTheFistGetsThere) {
  const Puppet puppet = Person();
  const Take take = Record(puppet, "attack");
  ASSERT_EQ(take.events.size(), 1);
  EXPECT_EQ(take.events[0].name, "hit");
  const auto reach = [&](int frame) {
    return TipOf(puppet, take.poses[frame], kNearArm, 1).x;
  };
  EXPECT_GT(reach(take.events[0].frame), 80);
  EXPECT_LT(reach(take.events[0].frame - 2), 10);
}

TEST(Record, RefusesWhatCannotBeDone) {
  EXPECT_THAT([] { (void)Record(Person(), "moonwalk"); },
              Refuses("choose from idle, walk, run, jump, jump_start"));
  EXPECT_THAT(
      [] {
        (void)Record(Person(), "walk",
                     {.frames = 24, .fps = 12, .ground_speed = 900});
      },
      Refuses("lower --ground-speed"));
}

}  // namespace
}  // namespace gambol
