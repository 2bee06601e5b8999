#include "film/loop/cut_plan.h"
#include "film/loop/loop_gates.h"
#include "film/loop/one_shot_cut.h"
#include "film/loop/plain_cuts.h"
#include "support/scratch.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

TEST(FindOneShotCut, HoldsTheActionAndLittleOfTheRest) {
  Json report;
  const Cut cut = FindOneShotCut(FootageOf(Jumping(70, 20, 44)), {}, report);
  EXPECT_NEAR(cut.frames.start, 20, 2);
  EXPECT_NEAR(cut.frames.end, 45, 2);
}

TEST(FindOneShotCut, NamesTheClosestReturnOfAnActionThatNeverComesBack) {
  Json report;
  EXPECT_THAT(
      [&] {
        std::ignore =
            FindOneShotCut(FootageOf(Toppling(40, 10, 25, 1.4)), {}, report);
      },
      Refuses("--cycle once"));
  EXPECT_GT(report["cycle"]["closest_return"]["ratio"], 0.25);
}

TEST(SettlingCut, RunsFromTheFirstMoveToTheHeldPose) {
  const Cut cut =
      SettlingCut(FootageOf(Toppling(50, 10, 25, 1.4)), {TraitsOf("death")});
  EXPECT_NEAR(cut.frames.start, 10, 1);
  EXPECT_NEAR(cut.frames.end, 30, 1);
}

TEST(SettlingCut, ADeathMustEndDownAndAtRest) {
  const Footage leaning = FootageOf(Toppling(40, 5, 20, 0.4));
  EXPECT_NO_THROW(std::ignore = SettlingCut(leaning, {TraitsOf("cast")}));
  for (const Footage& footage :
       {leaning, FootageOf(Toppling(24, 5, 30, 1.5))}) {
    EXPECT_THAT(
        [&] { std::ignore = SettlingCut(footage, {TraitsOf("death")}); },
        Refuses("never holds"));
  }
}

TEST(PinnedCut, DropsTheRepeatedFrameOnlyFromALoop) {
  const Footage footage = FootageOf(Jumping(30, 2, 28));
  EXPECT_EQ(PinnedCut(footage, Cycle::kPinned, {}).frames.size(), 29);
  EXPECT_EQ(PinnedCut(footage, Cycle::kOnceReturn, {}).frames.size(), 30);
  EXPECT_THAT(
      [] {
        std::ignore =
            PinnedCut(FootageOf(Toppling(40, 0, 40, 1.4)), Cycle::kPinned, {});
      },
      Refuses("does not end on its first frame"));
}

TEST(ClosedCut, KeepsEveryFrameOfALoopAndRefusesAnEndInAnotherPose) {
  EXPECT_EQ(ClosedCut(FootageOf(Walking(20, 20)), {}).frames.size(), 20);
  EXPECT_EQ(ClosedCut(FootageOf(Walking(21, 20)), {}).frames.size(), 20);
  Frames frames = Jumping(16, 3, 11);
  std::fill(frames.begin() + 11, frames.end(), Walker{.height = 120}.Draw(0.2));
  EXPECT_THAT([&] { std::ignore = ClosedCut(FootageOf(frames), {}); },
              Refuses("greatest move"));
}

TEST(LifetimeCut, KeepsOneDarkFrameEachSideAndMustEndDark) {
  Frames frames(20, Picture::zeros(Walker().size));
  std::fill(frames.begin() + 5, frames.begin() + 12, Walker().Draw(0));
  EXPECT_EQ(LifetimeCut(FootageOf(frames)).frames, cv::Range(4, 13));
  frames.resize(12);
  EXPECT_THAT([&] { std::ignore = LifetimeCut(FootageOf(frames)); },
              Refuses("has not died out"));
}

TEST(NamedCut, RefusesAWalkOfOneStepAndFramesPastTheEnd) {
  const Footage footage = FootageOf(Walking(50, 24, {.legs_alike = true}));
  const auto cut = [&](int length) {
    return NamedCut(footage, Cycle::kFixed,
                    {.traits = TraitsOf("walk"), .start = 3, .length = length});
  };
  EXPECT_EQ(cut(24).frames, cv::Range(3, 27));
  EXPECT_THAT([&] { cut(12); }, Refuses("try --length 24"));
  EXPECT_THAT([&] { cut(48); }, Refuses("the clip's last is 49"));
}

TEST(WithinLengths, BindsCutsThatNoSearchChose) {
  const std::vector<Cut> cuts = {{Cycle::kPinned, {0, 30}}};
  EXPECT_EQ(WithinLengths(cuts, {.min_length = 30, .max_length = 30}).size(),
            1);
  EXPECT_THAT([&] { std::ignore = WithinLengths(cuts, {.max_length = 29}); },
              Refuses("30 frames long"));
}

TEST(RequireMotion, RefusesAStillAndAVeryShortClip) {
  EXPECT_THAT([] { RequireMotion(FootageOf(Frames(9, Walker().Draw(0)))); },
              Refuses("nothing moves"));
  EXPECT_THAT([] { RequireMotion(FootageOf(Walking(5, 24))); },
              Refuses("has 5 frames"));
}

TEST(RequireSmoothLoop, EachGateStopsItsOwnFault) {
  const auto judge = [](const Frames& frames, CutOptions options = {}) {
    options.traits = TraitsOf("walk");
    Json report;
    RequireSmoothLoop(FootageOf(frames), 1, options, report);
  };
  const Frames smooth = Walking(40, 40);
  EXPECT_NO_THROW(judge(smooth));
  EXPECT_THAT([&] { judge({smooth.begin(), smooth.begin() + 32}); },
              Refuses("seam ratio"));
  EXPECT_THAT([&] { judge(smooth, {.jolt_max = 0.001}); },
              Refuses("jolt index"));

  Frames skipping = smooth;
  skipping.erase(skipping.begin() + 10, skipping.begin() + 19);
  EXPECT_THAT([&] { judge(skipping); }, Refuses("the step after cell 9"));
  EXPECT_NO_THROW(judge(skipping, {.seam_max = 3}));

  // A thin plume that grows all through the loop barely changes the area.
  Frames plumed = Walking(40, 40);
  for (int i = 0; i < 40; ++i) {
    plumed[i]({80, 32 - i / 2, 1, 20}) = cv::Vec4b::all(255);
  }
  EXPECT_THAT([&] { judge(plumed); }, Refuses("top of the figure"));
  EXPECT_NO_THROW(judge(plumed, {.seam_pop_max = std::nullopt}));
  EXPECT_THAT([&] { judge(Jumping(8, 0, 8), {.head_step_max = 0.001}); },
              Refuses("head steps sideways"));
}

}  // namespace
}  // namespace gambol
