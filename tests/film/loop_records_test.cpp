// What a report says of how a loop was found and held.

#include "film/loop/corrections.h"
#include "film/loop/loop_gates.h"
#include "film/loop/periodic_cut.h"
#include "film/turn_verdict.h"
#include "support/scratch.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

struct Searched {
  Cut cut;
  Json report;
};

Searched SearchWalk(const Frames& frames, CutOptions options = {}) {
  options.traits = TraitsOf("walk");
  Searched found;
  found.cut = FindPeriodicCuts(FootageOf(frames), options, found.report)[0];
  return found;
}

Frames WalkTurnedIn(const std::function<bool(int)>& is_turned) {
  Frames frames = Walking(110, 20, {.arm_raised = 0.6});
  for (int i = 0; i < 110; ++i) {
    if (is_turned(i)) cv::flip(frames[i], frames[i], 1);
  }
  return frames;
}

TEST(LoopRecords, ATurnIsClearOfTheCutOrAvoidedByIt) {
  const Json straight =
      SearchWalk(WalkTurnedIn([](int) { return false; })).report["body_turn"];
  EXPECT_EQ(straight["verdict"], "none");
  EXPECT_GT(straight["still_side"], straight["bounds"]["side_shown_min"]);

  Json late = SearchWalk(WalkTurnedIn([](int i) {
                return i >= 104;
              })).report["body_turn"];
  EXPECT_EQ(late["verdict"], "clear");
  EXPECT_EQ(late["refused"], 0);
  NoteCutInTurns({86, 106}, late);
  EXPECT_EQ(late["cut"], (Json{{"frames", {86, 105}}, {"holds", {104, 105}}}));

  // Only the turned frames repeat exactly, so they would make the best cut.
  Frames frames = WalkTurnedIn([](int i) { return i >= 62; });
  for (int i = 0; i < 62; ++i) {
    frames[i]({70, 70, 9, 9}) = cv::Vec4b(4 * i, 0, 0, 255);
  }
  const Searched found = SearchWalk(frames);
  EXPECT_LE(found.cut.frames.end, 62);
  EXPECT_EQ(found.report["body_turn"]["verdict"], "avoided");
  EXPECT_GT(found.report["body_turn"]["refused"], 0);
}

TEST(LoopRecords, AWalkThatTurnsRoundHalfWayIsStillRead) {
  const Searched found =
      SearchWalk(WalkTurnedIn([](int i) { return i >= 55; }));
  EXPECT_EQ(found.report["body_turn"]["turns"][0]["from"], 55);
  EXPECT_LE(found.cut.frames.end, 55);
}

TEST(LoopRecords, AFigureSeenSquareOnIsNotReadForTurns) {
  Frames frames = Walking(60, 20);
  for (Picture& frame : frames) {
    frame.rowRange(0, 115) = cv::Vec4b();
    frame({60, 35, 40, 80}) = cv::Vec4b(200, 60, 60, 255);
  }
  const Json record = SearchWalk(frames).report["body_turn"];
  EXPECT_EQ(record["verdict"], "not-read");
  EXPECT_THAT(record["why"].get<std::string>(),
              testing::HasSubstr("first frame"));

  // Something beside the head in the first frame alone shows a side.
  frames[0]({100, 65, 30, 30}) = cv::Vec4b(0, 0, 255, 255);
  const Searched found = SearchWalk(frames);
  EXPECT_EQ(found.report["body_turn"]["verdict"], "not-read");
  EXPECT_THAT(found.cut.warnings,
              testing::Contains(testing::HasSubstr("check the loop's facing")));
}

TEST(LoopRecords, ASlowOrGrowingWalkSaysWhatTheSearchAllowedFor) {
  EXPECT_EQ(SearchWalk(Walking(60, 20)).report["gait_fallback"]["applied"],
            false);
  const Json slow = SearchWalk(Walking(110, 46)).report["gait_fallback"];
  EXPECT_EQ(slow["applied"], true);
  EXPECT_EQ(slow["longer_window"], true);
  const Json growing = SearchWalk(Acted(60, [](int i, Walker& walker) {
                         walker.height = 120 + i / 2.0;
                         return i / 20.0;
                       })).report["gait_fallback"];
  EXPECT_EQ(growing["steadied"], true);
  EXPECT_EQ(growing["longer_window"], false);
}

TEST(LoopRecords, OneStepThatCannotBeDoubledIsNamedAHalfStep) {
  const Frames frames = Walking(80, 36, {.legs_alike = true});
  EXPECT_FALSE(SearchWalk(frames).cut.record.contains("half_step"));
  const Cut cut = SearchWalk(frames, {.max_length = 24}).cut;
  EXPECT_EQ(cut.frames.size(), 18);
  EXPECT_EQ(cut.record["half_step"]["seconds"], 0.75);
  EXPECT_EQ(cut.record["half_step"]["two_steps"],
            (Json{{"frames", 36}, {"in_clip", true}}));
  EXPECT_THAT(cut.warnings,
              testing::Contains(testing::HasSubstr("one leg may always lead")));
}

Json SizeHoldOf(double growth, double climb, const CutOptions& options) {
  const Frames frames = Acted(60, [&](int i, Walker& walker) {
    walker.height = 120 * std::pow(growth, i / 20.0);
    walker.feet.y -= climb * i / 20;
    return i / 20.0;
  });
  Animation animation{.size = frames[0].size(),
                      .frame_count = 20,
                      .frame = [&](int i) { return frames[10 + i]; }};
  Json report;
  HoldInPlace(animation, FootageOf(frames), {Cycle::kFixed, {10, 30}}, options,
              report);
  return report["size_hold"];
}

TEST(LoopRecords, ASizeHoldGivesItsMeasuresOrWhyThereIsNone) {
  const CutOptions options{.traits = TraitsOf("walk"),
                           .anchor = Anchor::kMotionAuto};
  const Json held = SizeHoldOf(1.04, 5, options);
  EXPECT_NEAR(held["growth"], 1.04, 0.005);
  EXPECT_NEAR(held["feet"]["climb_px"], 5, 1);
  EXPECT_EQ(held["cut_frames"], Json({10, 29}));
  EXPECT_EQ(SizeHoldOf(1, 0, options)["why"],
            "the figure keeps its size over the cut");
  EXPECT_EQ(SizeHoldOf(1.04, 0, {.traits = TraitsOf("idle")})["applied"],
            false);
}

TEST(LoopRecords, AMouthThatSnapsShutAtTheWrapIsFoundThoughTheSeamPasses) {
  Frames frames = Walking(24, 24, {.step = 0.1});
  const auto judge = [&] {
    Json report;
    RequireSmoothLoop(FootageOf(frames), 1, {}, report);
    return report;
  };
  for (Picture& frame : frames) frame({50, 20, 60, 50}) = cv::Vec4b::all(255);
  EXPECT_EQ(judge()["part_pop"]["found"], false);
  for (int i = 0; i < 24; ++i) {
    frames[i]({75, 45, 12, 6}) =
        cv::Vec4b(255 - 10 * i, 255 - 10 * i, 255, 255);
  }
  const Json report = judge();
  const Json& box = report["part_pop"]["box"];
  EXPECT_TRUE(cv::Rect(cv::Point(box[0], box[1]), cv::Point(box[2], box[3]))
                  .contains({81, 48}));
  EXPECT_THAT(report["warnings"][0].get<std::string>(),
              testing::HasSubstr("jumps at the wrap"));
}

}  // namespace
}  // namespace gambol
