#include <gmock/gmock.h>

#include "motion/body_turn.h"
#include "motion/drift.h"
#include "motion/period.h"
#include "motion/seam.h"
#include "motion/strikes.h"
#include "motion/wrap_blend.h"
#include "support/simd.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

using testing::ElementsAre;

TEST(Distance, IsTheMeanDifferenceAtEveryWidth) {
  OnEachTarget([] {
    for (int width = 1; width < 40; ++width) {
      cv::Mat4b a(3, width);
      cv::Mat4b b(3, width);
      cv::randu(a, 0, 256);
      cv::randu(b, 0, 256);
      EXPECT_DOUBLE_EQ(Distance({a}, {b}),
                       cv::norm(a, b, cv::NORM_L1) / (255.0 * 12 * width));
    }
  });
}

TEST(MeasureBody, ReadsARectangleToAFractionOfAPixel) {
  cv::Mat4b pixels = cv::Mat4b::zeros(100, 100);
  pixels({20, 10, 30, 60}) = cv::Vec4b::all(255);
  pixels({20, 70, 30, 1}) = cv::Vec4b::all(102);
  const Body body = MeasureBody({pixels});
  EXPECT_NEAR(body.x, 35, 1e-6);
  EXPECT_NEAR(body.height, 60.4, 1e-6);
  EXPECT_NEAR(body.leg_spread, 30 / std::sqrt(12), 0.01);
  EXPECT_FALSE(body.touches_edge);
  EXPECT_EQ(MeasureBody({cv::Mat4b::zeros(9, 9)}).area, 0);
}

TEST(Seam, HeldFramesAreNoSteps) {
  const std::vector<double> on_twos = {0.01, 4, 0.02, 4, 0, 10, 0, 4, 0};
  EXPECT_DOUBLE_EQ(MeanStep(on_twos), 5.5);
  EXPECT_DOUBLE_EQ(LargestStepRatio(on_twos), 2.5);
  EXPECT_EQ(CountDrawings(on_twos).hold, 2);
  EXPECT_EQ(CountDrawings(on_twos).count, 5);
  EXPECT_DOUBLE_EQ(JoltIndex(std::vector<double>{3, 3, 3, 3}), 0);
  EXPECT_DOUBLE_EQ(JoltIndex(std::vector<double>{2, 2, 4, 2}), 0.5);
}

TEST(Seam, NoisyHeldFramesAreKnownByTheirBeat) {
  const std::vector<double> on_twos = {3, 9, 4, 8, 3, 10, 4, 9, 3, 9, 4};
  EXPECT_THAT(Changes(on_twos), ElementsAre(1, 3, 5, 7, 9));
  const std::vector<double> one_lull = {9, 9, 9, 8, 3, 10, 9, 9, 8, 9, 9};
  EXPECT_EQ(Changes(one_lull).size(), one_lull.size());
}

TEST(Profile, FindsAFractionalPeriodAndNotItsExactDouble) {
  const Footage footage = FootageOf(Walking(64, 14.5));
  const Profile profile(DistanceTable(footage.frames, 40), {0, 64}, 32);
  EXPECT_NEAR(profile.Fundamental({10, 33})->period, 14.5, 0.1);
}

TEST(Strikes, FallWhereTheFeetLandEvenIfTheLegsAreAlike) {
  const Footage footage = FootageOf(Acted(48, [](int i, Walker& walker) {
    walker.legs_alike = true;
    return (i - 3) / 20.0;
  }));
  EXPECT_THAT(FindStrikes(footage.BodiesIn({0, 20})), ElementsAre(3, 13));
  for (const int steps : {1, 2, 3}) {
    EXPECT_EQ(CountSteps(footage.bodies, 10 * steps)->steps, steps);
  }
}

TEST(MeasureDrift, FindsTheSteadyMoveAndGrowthOfACycle) {
  const Footage footage = FootageOf(Acted(45, [](int i, Walker& walker) {
    walker.feet += cv::Point2d(0.3 * (i - 20), -0.1 * i);
    walker.height = 130 * std::pow(1.03, i / 20.0);
    return i / 20.0;
  }));
  const Drift drift = MeasureDrift(
      footage, {10, 30}, {.anchor = Anchor::kMotionAuto, .hold_size = true});
  EXPECT_NEAR(drift.shift.x, 6, 0.4);
  EXPECT_NEAR(drift.shift.y, -2, 0.4);
  EXPECT_NEAR(drift.growth, 1.03, 0.003);
  const Drift sideways =
      MeasureDrift(footage, {10, 30}, {.anchor = Anchor::kBody});
  EXPECT_NEAR(sideways.shift.x, 6, 0.6);
  EXPECT_EQ(sideways.shift.y, 0);
  EXPECT_EQ(sideways.growth, 1);
}

TEST(MeasureDrift, LeavesAWalkOnTheSpotAlone) {
  const Drift drift =
      MeasureDrift(FootageOf(Walking(45, 20.3)), {10, 30},
                   {.anchor = Anchor::kMotionAuto, .hold_size = true});
  EXPECT_EQ(drift.shift, cv::Point2d());
  EXPECT_EQ(drift.growth, 1);
}

TEST(CountLeadIn, CountsTheFramesOfAReframing) {
  const auto reframed = [](double first_size) {
    return FootageOf(Acted(48, [&](int i, Walker& walker) {
      walker.height *= std::lerp(first_size, 1.0, std::min(i / 8.0, 1.0));
      return i / 20.0;
    }));
  };
  EXPECT_NEAR(CountLeadIn(reframed(0.6)), 8, 1);
  EXPECT_EQ(CountLeadIn(reframed(1)), 0);
}

TEST(FindBodyTurns, FindsTheMirroredFramesOfAFigureThatShowsASide) {
  Frames frames = Walking(30, 20, {.arm_raised = 0.6});
  for (int i = 12; i < 20; ++i) cv::flip(frames[i], frames[i], 1);
  EXPECT_THAT(FindBodyTurns(FootageOf(frames), 0).turns,
              ElementsAre(cv::Range(12, 20)));
}

TEST(WrapBlend, TakesBackARedrawingButLeavesWhatMovedUnghosted) {
  const Premultiplied first = Premultiply(Walker().Draw(0));
  Premultiplied redrawn = Premultiply(Walker{.arm_raised = 0.6}.Draw(0));
  cv::subtract(redrawn.pixels, cv::Scalar(8, 8, 8, 0), redrawn.pixels);
  const cv::Mat4b half = WrapBlend(first, redrawn).Apply(redrawn, 0.5).pixels;
  const cv::Point face(82, 50);
  const cv::Point hand(118, 82);
  EXPECT_EQ(half(face)[0], first.pixels(face)[0] - 4);
  ASSERT_EQ(redrawn.pixels(hand)[kAlpha], 255);
  EXPECT_EQ(half(hand), redrawn.pixels(hand));
}

}  // namespace
}  // namespace gambol
