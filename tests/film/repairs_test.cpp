#include "film/loop/cut_animation.h"
#include "film/loop/loop_gates.h"
#include "motion/distance.h"
#include "motion/restage.h"
#include "support/scratch.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

struct Treatment {
  Cut cut{Cycle::kFixed, {0, 24}};
  CutOptions options{TraitsOf("walk")};
  RepairOptions repairs;
  RootOptions root;
  WrapRepair wrap;
  Json report = {{"warnings", Json::array()}};

  CutAnimation Of(const Frames& frames) {
    options.hold_size = false;
    return Treat({.size = frames[0].size(),
                  .frame_count = cut.frames.size(),
                  .frame = [frames, start = cut.frames.start](
                               int i) { return frames[start + i]; },
                  .loop = cut.loops()},
                 FootageOf(frames), cut, {options, repairs, root, wrap},
                 report);
  }
};

double Apart(const Picture& a, const Picture& b) {
  return Distance(Premultiply(a), Premultiply(b));
}

const Frames& Stride() {
  static const Frames frames = Walking(24, 24);
  return frames;
}

double SeamOf(const Animation& loop) {
  Json report;
  RequireSmoothLoop(Thumbnails(loop, 200), 1, {.seam_max = 100}, report);
  return report["resampled_seam_ratio"];
}

TEST(Repairs, LeaveAGoodTakeAlone) {
  Treatment treatment;
  for (const FrameOrigin& origin : treatment.Of(Stride()).origins) {
    EXPECT_TRUE(origin.as_filmed);
  }
  EXPECT_TRUE(treatment.report["warnings"].empty());
}

TEST(Repairs, FillAStallUnlessToldNotTo) {
  Frames frames = Stride();
  frames[4] = frames[5] = frames[3];
  Treatment treatment;
  const Animation filled = treatment.Of(frames).animation;
  EXPECT_LT(Apart(filled.frame(5), Stride()[5]),
            0.4 * Apart(frames[5], Stride()[5]));
  EXPECT_EQ(treatment.report["held_fill"]["poses_before"], 22);
  EXPECT_EQ(treatment.report["held_fill"]["poses"], 24);

  Treatment off{.repairs = {.fill_held = false, .jumps = JumpRepair::kOff}};
  EXPECT_EQ(Apart(off.Of(frames).animation.frame(5), frames[3]), 0);
  EXPECT_EQ(off.report["holds"][0], (Json{{"first", 3}, {"count", 3}}));
}

TEST(Repairs, KeepTwosAtTheirOwnRateAndNeverRepeatThemAtAHigher) {
  Frames frames = Stride();
  for (int i = 1; i < 24; i += 2) frames[i] = frames[i - 1];
  Treatment own;
  EXPECT_EQ(Apart(own.Of(frames).animation.frame(3), frames[2]), 0);
  EXPECT_EQ(own.report["held_fill"]["drawn"], true);

  Treatment higher{.repairs = {.out_fps = 36}};
  const Animation faster = higher.Of(frames).animation;
  ASSERT_EQ(faster.frame_count, 36);
  for (int i = 1; i < 36; ++i) {
    EXPECT_GT(Apart(faster.frame(i - 1), faster.frame(i)), 0)
        << higher.report["betweens"];
  }
}

TEST(Repairs, RemakeAStrayFrameAndAGhost) {
  Frames frames = Stride();
  frames[9] = Crop(frames[9], {{-14, 0}, frames[9].size()});
  cv::multiply(frames[15].clone(), cv::Scalar(1, 1, 1, 0.6),
               frames[15] = Picture());
  Treatment treatment;
  const Animation repaired = treatment.Of(frames).animation;
  for (const int frame : {9, 15}) {
    EXPECT_LT(Apart(repaired.frame(frame), Stride()[frame]),
              0.3 * Apart(frames[frame], Stride()[frame]));
  }
  EXPECT_EQ(treatment.report["ghost_screen"]["frames"], Json::array({15}));

  Treatment off{.repairs = {.jumps = JumpRepair::kOff}};
  off.Of(frames);
  EXPECT_FALSE(off.report["retake"].empty());
  off.repairs.refuse_unfixed = true;
  EXPECT_THAT([&] { off.Of(frames); }, Refuses("was not repaired"));
}

TEST(Repairs, ShareOutAFractionOfAPeriod) {
  Treatment treatment{.cut = {Cycle::kPeriodic, {3, 27}, {{"period", 24.45}}}};
  const Animation closed = treatment.Of(Walking(30, 24.45)).animation;
  EXPECT_NEAR(treatment.report["fraction_close"]["period"], 24.45, 0.15);
  const Picture due = Walker().Draw((3 + 23 + 0.45 * 0.75) / 24.45);
  EXPECT_LT(Apart(closed.frame(23), due),
            0.7 * Apart(Walker().Draw(26 / 24.45), due));
}

TEST(Repairs, CloseAWrapByOverlapOrByBridge) {
  const Frames frames = Acted(36, [](int i, Walker& walker) {
    walker.arm_raised = 0.3 + 0.01 * i;
    walker.lean = 0.003 * i;
    return i / 24.0;
  });
  const Cut cut{Cycle::kFixed, {10, 34}};
  const double before = SeamOf(Treatment{cut}.Of(frames).animation);
  ASSERT_GT(before, 2);
  for (const WrapRepair& wrap : {WrapRepair{.overlap = true}, {.bridge = 4}}) {
    Treatment treatment{.cut = cut, .wrap = wrap};
    EXPECT_LT(SeamOf(treatment.Of(frames).animation), 2) << treatment.report;
  }
}

// Frames 4 to 16 are a flight of 40 px, which goes 2 px a frame to the right.
Frames Leap() {
  return Acted(22, [](int i, Walker& walker) {
    const double share = std::clamp((i - 4) / 12.0, 0.0, 1.0);
    walker.height = 120;
    walker.feet = {60 + 24 * share, 185 - 160 * share * (1 - share)};
    return 0;
  });
}

Json RootMotionOf(const CutAnimation& jump) {
  const Scratch scratch;
  return DescribeRootMotion(
      jump.animation, WriteCycle(jump.animation, std::nullopt, scratch.path()),
      jump.grounding);
}

TEST(RootMotion, FollowsAJumpAndItsContacts) {
  Treatment treatment{.cut = {Cycle::kOnce, {0, 22}},
                      .options = {},
                      .root = {.meters_per_px = 0.01}};
  const Json record = RootMotionOf(treatment.Of(Leap()));
  for (int i = 4; i <= 16; ++i) {
    const double share = (i - 4) / 12.0;
    // Half a per cent of the height is 0.006 m.
    EXPECT_NEAR(record["root_m"][i][0], 0.24 * share, 0.006);
    EXPECT_NEAR(record["root_m"][i][1], 1.6 * share * (1 - share), 0.006);
  }
  EXPECT_THAT(SummariseAirs(record),
              testing::ElementsAre("air 0.50 s, apex 0.40 m"));
  EXPECT_EQ(record["air"][0]["takeoff"], 4);

  treatment.root.contacts = {{"hand", {8, 11}}};
  const Json vault = RootMotionOf(treatment.Of(Leap()));
  ASSERT_EQ(vault["air"].size(), 2);
  EXPECT_EQ(vault["air"][0]["landing"], 8);
  EXPECT_EQ(vault["air"][1]["takeoff"], 10);
}

TEST(RootMotion, AirIsGivenItsOwnGravityLengthAndSpeed) {
  Treatment treatment{
      .cut = {Cycle::kOnce, {0, 22}},
      .options = {},
      .root = {.meters_per_px = 0.01, .air = AirTarget{10, 0.75, 2}}};
  const Json record = RootMotionOf(treatment.Of(Leap()));
  EXPECT_EQ(record["air"][0]["seconds"], 0.75);
  for (int i = 0; i <= 18; ++i) {
    const double time = i / 24.0;
    EXPECT_NEAR(record["root_m"][4 + i][0], 2 * time, 0.008);
    EXPECT_NEAR(record["root_m"][4 + i][1], 10 * time * (0.75 - time) / 2,
                0.008);
  }
  EXPECT_NEAR(record["root_m"].back()[0], 1.5, 0.008);
}

}  // namespace
}  // namespace gambol
