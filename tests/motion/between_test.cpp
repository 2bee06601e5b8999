#include "motion/between.h"

#include "core/parallel.h"
#include "motion/between_faults.h"
#include "motion/distance.h"
#include "motion/flow.h"
#include "motion/retime.h"
#include "sprite/timing.h"
#include "support/scratch.h"
#include "support/simd.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

constexpr int kPoses = 12;  // In a cycle, so that the legs move far.

Animation Walk() {
  return {
      .size = Walker().size,
      .frame_count = kPoses,
      .frame = [frames = Walking(kPoses, kPoses)](int i) { return frames[i]; },
      .fps = 12,
      .events = {{0, "footfall"}, {6, "footfall"}}};
}

Flow MeasureFlow(const Premultiplied& from, const Premultiplied& to) {
  const Flows sketch = SketchFlows(from, to);
  return FinishFlows(from, to, sketch, sketch)[0];
}

double Apart(const Picture& a, const Picture& b) {
  return Distance(Premultiply(a), Premultiply(b));
}

TEST(MeasureFlow, FindsAMoveOfTheWholeFigureOnEachTarget) {
  const Picture from = Walker().Draw(0.1);
  const Picture to = Crop(from, {{-9, 4}, from.size()});
  OnEachTarget([&] {
    const Flow error =
        MeasureFlow(Premultiply(from), Premultiply(to)) - cv::Scalar(9, -4);
    EXPECT_LT(cv::mean(cv::abs(error), Silhouette(from))[0], 0.3);
    // Plain upright limbs say little of a move along them.
    EXPECT_LT(cv::mean(cv::abs(error), Silhouette(from))[1], 1);
  });
}

TEST(MeasureFlow, LetsALimbMoveWithoutTheBody) {
  const Walker raised{.arm_raised = 0.6};
  const Walker higher{.arm_raised = 0.7};
  const Flow flow =
      MeasureFlow(Premultiply(raised.Draw(0)), Premultiply(higher.Draw(0)));
  // The arm is 45 px long, level, and turns by 0.26 radians.
  EXPECT_NEAR(flow(82, 122)[1], -11, 2);
  EXPECT_LT(cv::norm(flow(52, 80)), 0.5);
}

TEST(MeasureFlow, TakesEmptyAndTinyFrames) {
  for (const cv::Size size : {cv::Size(1, 1), {2, 300}, {300, 3}, {40, 40}}) {
    for (const int alpha : {0, 255}) {
      const Premultiplied plain{{size, cv::Vec4b(0, 0, 0, alpha)}};
      const Premultiplied clear{cv::Mat4b::zeros(size)};
      EXPECT_TRUE(cv::checkRange(MeasureFlow(plain, clear)));
    }
  }
}

TEST(Retime, MakesThePosesThatWereLeftOutCrossingLegsToo) {
  const Animation walk = Walk();
  const Retimed made =
      Retime(walk, Sampled(EveryFrame(kPoses, true), 2 * kPoses), 24);
  ASSERT_EQ(made.Describe()["made_at"].size(), kPoses);
  double error = 0;
  double nearer_error = 0;
  for (int i = 1; i < 2 * kPoses; i += 2) {
    const Picture truth = Walker().Draw(0.5 * i / kPoses);
    const Picture frame = made.animation.frame(i);
    error += Apart(frame, truth);
    nearer_error += Apart(walk.frame(i / 2), truth);
    EXPECT_LT(GhostShare(Premultiply(frame)), 0.003) << i;
    EXPECT_EQ(Apart(made.animation.frame(i - 1), walk.frame(i / 2)), 0);
  }
  EXPECT_LT(error, 0.4 * nearer_error);
  EXPECT_EQ(made.animation.events[1].frame, 12);
}

TEST(MakeBetweens, FollowsTheCurveThroughTheFramesBeyond) {
  const auto falling = [](int i) {
    return Crop(Walker().Draw(0), {0, -4 * i * i, 160, 260});
  };
  const Moment moment{{1, 1}, {2, 2}, 1.5, Drawing{0, 0}, Drawing{3, 3}};
  const Between made = MakeBetweens(falling, {&moment, 1})[0];
  // A straight line would have it fall by 10.
  EXPECT_NEAR(
      made.box.y + MeasureBody({made.paint}).y - MeasureBody({falling(0)}).y, 9,
      0.3);
}

TEST(Retime, ShowsTheNearerFrameWhereTheDrawingsAreUnrelated) {
  Animation cut = Walk();
  cut.frame_count = 2;
  cut.frame = [](int i) {
    return i == 0
               ? Walker().Draw(0)
               : Walker{.feet = {20, 150}, .height = 120, .lean = 1.5}.Draw(0);
  };
  const Retimed made = Retime(cut, Sampled(EveryFrame(2, false), 4), 24);
  EXPECT_EQ(made.Describe()["rejected"].size(), 2);
  EXPECT_EQ(Apart(made.animation.frame(1), cut.frame(0)), 0);
  EXPECT_EQ(Apart(made.animation.frame(2), cut.frame(1)), 0);
}

TEST(Retime, IsTheSameAtAnyThreadCountAndFromItsCache) {
  const Scratch cache;
  const auto make = [](const Path& folder) {
    return Retime(Walk(), Sampled(EveryFrame(kPoses, true), 5), 5,
                  {.cache = folder})
        .animation.frame(2);
  };
  Picture alone;
  WithThreads(1, [&] { alone = make({}); });
  EXPECT_EQ(Apart(alone, make(cache.path())), 0);
  ASSERT_FALSE(std::filesystem::is_empty(cache.path()));
  EXPECT_EQ(Apart(alone, make(cache.path())), 0);
}

TEST(Retime, GivesPixelArtDurationsAndNoNewFrames) {
  Animation art{.size = {16, 16}, .frame_count = 6, .fps = 10};
  art.frame = [](int i) {
    Picture frame = Picture::zeros(16, 16);
    frame({i, 2, 5, 9}) = cv::Vec4b(200, 30, 30, 255);
    return frame;
  };
  const Animation timed =
      Retime(art, Sampled(EveryFrame(6, true), 15), 25).animation;
  ASSERT_EQ(timed.frame_count, 6);
  EXPECT_NEAR(SecondsOf(timed), 0.6, 1e-9);
  for (int i = 0; i < 6; ++i) {
    EXPECT_EQ(Apart(timed.frame(i), art.frame(i)), 0);
    EXPECT_NEAR(timed.durations[i], 0.1, 0.021);
  }
}

}  // namespace
}  // namespace gambol
