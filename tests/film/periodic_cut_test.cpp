#include "film/loop/periodic_cut.h"

#include "support/scratch.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

Cut Best(const Frames& frames, const std::string& state = "walk",
         CutOptions options = {}) {
  options.traits = TraitsOf(state);
  Json report;
  return FindPeriodicCuts(FootageOf(frames), options, report).front();
}

TEST(FindPeriodicCuts, CutsOneCycleOfAnyPeriodWhetherOrNotTheLegsAreAlike) {
  cv::RNG random(1);
  for (int round = 0; round < 10; ++round) {
    const bool runs = round >= 6;
    const double period =
        runs ? random.uniform(10., 20.) : random.uniform(17., 36.);
    const Cut cut = Best(Walking(72, period, {.legs_alike = round % 2 == 1}),
                         runs ? "run" : "Walk");
    EXPECT_NEAR(cut.frames.size(), period, 0.9) << round;
    EXPECT_EQ(cut.record["steps"]["count"], 2) << round;
  }
}

TEST(FindPeriodicCuts, AFourLeggedWalkHoldsBothStepsAndNoMore) {
  for (const double period : {22.3, 27.7, 33.0}) {
    EXPECT_NEAR(Best(Trotting(80, period, 0)).frames.size(), period, 0.9);
  }
}

TEST(FindPeriodicCuts, AFewKeyPosesAreOneCycleThoughNoStepsShow) {
  const Frames poses = Acted(8, [](int i, Walker& walker) {
    walker.arm_raised = (i * 3 % 8) / 16.0;
    return 0;
  });
  EXPECT_EQ(Best(poses).frames, cv::Range(0, 8));
}

TEST(TraitsOf, KnowsAMoveUnderTheNamesThatPeopleGiveIt) {
  for (const char* name : {"Walking", "walk_left", "side-walk 02", "sprint",
                           "walk-ne", "Run_SouthWest"}) {
    EXPECT_TRUE(TraitsOf(name).is_gait()) << name;
  }
  for (const char* name : {"run_attack", "walk-to-idle", "left", "märz"}) {
    EXPECT_EQ(TraitsOf(name).suits, Cycle::kAuto) << name;
  }
  EXPECT_TRUE(TraitsOf("hurt_hold").terminal);
}

TEST(FindPeriodicCuts, ASlowStepIsNotTakenForACycle) {
  EXPECT_EQ(Best(Walking(100, 46, {.legs_alike = true})).frames.size(), 46);
}

TEST(FindPeriodicCuts, OnTwosTheCutBeginsWithANewDrawing) {
  const Cut cut =
      Best(Acted(72, [](int i, Walker&) { return std::ceil(i / 2.0) / 12; }));
  EXPECT_EQ(cut.frames.size(), 24);
  EXPECT_EQ(cut.frames.start % 2, 1);
}

TEST(FindPeriodicCuts, LeavesOutTheStandingAtBothEnds) {
  const Cut cut = Best(
      Acted(90, [](int i, Walker&) { return std::clamp(i, 25, 70) / 22.0; }));
  EXPECT_EQ(cut.frames.size(), 22);
  EXPECT_GE(cut.frames.start, 25);
  EXPECT_LE(cut.frames.end, 71);
}

TEST(FindPeriodicCuts, SeesThePeriodOfAFigureThatCrossesTheFrame) {
  const Frames frames = Acted(60, [](int i, Walker& walker) {
    walker = {.size = {320, 130}, .feet = {40 + 4.0 * i, 120}, .height = 100};
    return i / 21.0;
  });
  EXPECT_EQ(Best(frames).frames.size(), 21);
}

TEST(FindPeriodicCuts, AClipThatIsOneCycleIsTakenWhole) {
  EXPECT_EQ(Best(Walking(26, 26, {.legs_alike = true})).frames,
            cv::Range(0, 26));
  EXPECT_EQ(Best(Walking(8, 8)).frames, cv::Range(0, 8));
  EXPECT_EQ(Best(Walking(25, 24)).frames.size(), 24);
  EXPECT_EQ(Best(Trotting(25, 24, 0.25)).frames.size(), 24);
}

TEST(FindPeriodicCuts, RefusesAFragmentOfACycleAndAnActionDoneOnce) {
  for (const int frames : {7, 13, 19}) {
    EXPECT_THROW(Best(Walking(frames, 26)), Error) << frames;
  }
  EXPECT_THAT([] { Best(Jumping(60, 15, 40)); }, Refuses("no periodic cycle"));
  EXPECT_THAT([] { Best(Jumping(60, 15, 40), "jump"); },
              Refuses("no periodic cycle"));
}

TEST(FindPeriodicCuts, KeepsToTheLengthsAndTheCountGiven) {
  const Frames frames = Walking(90, 20);
  EXPECT_EQ(Best(frames, "walk", {.min_length = 30}).frames.size(), 40);
  EXPECT_EQ(Best(frames, "walk", {.steps = 1}).frames.size(), 40);
  EXPECT_THROW(Best(frames, "walk", {.max_length = 13}), Error);
}

TEST(FindPeriodicCuts, AvoidsATurnOfTheBodyOrSaysThatItCannot) {
  const auto turned = [](int from, int to) {
    Frames frames = Walking(72, 20, {.arm_raised = 0.6});
    for (int i = from; i < to; ++i) cv::flip(frames[i], frames[i], 1);
    return frames;
  };
  EXPECT_GE(Best(turned(8, 16)).frames.start, 16);
  EXPECT_THAT(Best(turned(4, 72)).warnings,
              testing::Contains(testing::HasSubstr("the body turns")));
  EXPECT_THAT([&] { Best(turned(4, 72), "walk", {.refuse_turn = true}); },
              Refuses("the body turns"));
}

TEST(FindPeriodicCuts, ARepeatedActionIsCutInItsPause) {
  const Frames once = Jumping(24, 6, 20);
  Frames thrice;
  for (int i = 0; i < 72; ++i) thrice.push_back(once[(i + 12) % 24]);
  const Cut cut = Best(thrice, "jump");
  EXPECT_EQ(cut.frames.size(), 24);
  EXPECT_EQ(cut.record["seam"], 0);
}

}  // namespace
}  // namespace gambol
