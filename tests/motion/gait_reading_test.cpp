#include "motion/gait_reading.h"

#include <gmock/gmock.h>

#include "motion/cycle_count.h"
#include "support/walker_clips.h"

namespace gambol {
namespace {

using testing::ElementsAre;
using testing::Field;

constexpr double kShortestWalk = 0.6;  // Seconds.

GaitReading ReadWalk(const Frames& frames) {
  return ReadGait(FootageOf(frames), {.view = "side"});
}

void ExpectFootfalls(const GaitReading& gait, const std::vector<int>& frames) {
  ASSERT_EQ(gait.footfalls.size(), frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    EXPECT_NEAR(gait.footfalls[i].frame, frames[i], 1);
  }
}

// Its near foot lands at frame 3 of 24.
Frames LateWalk() {
  return Acted(24, [](int i, Walker& /*walker*/) { return (i - 3) / 24.0; });
}

TEST(ReadGait, TravelsTheStrideOverThePeriodEitherWayAndOnTwos) {
  const double speed = Walker().Stride() / 24;
  Frames frames = Walking(24, 24);
  const cv::Point2d travel = ReadWalk(frames).travel.value();
  EXPECT_NEAR(travel.x, speed, 0.04 * speed);
  EXPECT_NEAR(travel.y, 0, 0.1 * speed);
  for (Picture& frame : frames) cv::flip(frame, frame, 1);
  for (int i = 0; i < 24; i += 2) frames[i + 1] = frames[i];
  EXPECT_NEAR(ReadWalk(frames).travel.value().x, -speed, 0.06 * speed);
}

TEST(ReadGait, ALongFlatSoleIsNotSlowedByItsShin) {
  // Each is a whole number of the drawing's finest pixels a frame.
  for (const double step : {0.16, 0.24, 0.32}) {
    const Walker clown{.step = step, .foot = 0.25};
    const double speed = clown.Stride() / 24;
    EXPECT_NEAR(ReadWalk(Walking(24, 24, clown)).travel.value().x, speed,
                0.02 * speed)
        << step;
  }
}

TEST(ReadGait, FindsEachLandingOfFourFeet) {
  Frames frames = Trotting(28, 28, 0.25);
  std::ranges::rotate(frames, frames.end() - 3);
  const GaitReading gait = ReadWalk(frames);
  const double speed = kHalfOfABeast.Stride() / 28;
  EXPECT_NEAR(gait.travel.value().x, speed, 0.05 * speed);
  ExpectFootfalls(gait, {3, 10, 17, 24});
}

TEST(ReadGait, FindsNoGroundUnderAJumpOrAStill) {
  EXPECT_FALSE(ReadWalk(Jumping(20, 0, 20)).travel);
  EXPECT_FALSE(ReadWalk(Frames(8, Walker().Draw(0))).travel);
  EXPECT_FALSE(ReadWalk(Frames(8, Picture::zeros(1, 1))).travel);
}

TEST(ReadGait, LooksPastAStaffAndSparksBelowTheFeet) {
  Frames frames = LateWalk();
  const cv::Scalar brown(90, 60, 20, 255);
  for (Picture& frame : frames) {
    cv::line(frame, {80, 90}, {140, 90}, brown, 5);
    cv::line(frame, {140, 60}, {140, 192}, brown, 5);
    cv::circle(frame, {20, 194}, 3, brown, cv::FILLED);
  }
  const GaitReading gait = ReadWalk(frames);
  ExpectFootfalls(gait, {3, 15});
  EXPECT_NEAR(gait.travel.value().x, Walker().Stride() / 24, 0.25);
}

TEST(ReadGait, TakesSmallLoosePiecesForFeetIfThereAreNoOthers) {
  Frames frames = LateWalk();
  for (Picture& frame : frames) {
    frame.rowRange(110, 172) = cv::Vec4b();
    cv::circle(frame, {80, 75}, 60, {200, 60, 60, 255}, cv::FILLED);
  }
  ExpectFootfalls(ReadWalk(frames), {3, 15});
}

TEST(ReadGait, NamesTheLegThatPassesInFrontThoughItIsTheDarker) {
  Frames frames = LateWalk();
  for (Picture& frame : frames) {
    cv::bitwise_xor(frame, cv::Scalar(255, 255, 255, 0), frame);
  }
  EXPECT_THAT(
      ReadWalk(frames).footfalls,
      ElementsAre(Field(&Event::limb, "right"), Field(&Event::limb, "left")));
}

TEST(CountCycles, TellsTwoCyclesFromOneWithLegsAlikeWhereTheBodyDoesNotBob) {
  const auto count = [](double period) {
    Frames frames = Walking(40, period, {.legs_alike = true});
    for (Picture& frame : frames) {
      frame.rowRange(0, 125) = cv::Vec4b();
      frame({55, 30, 50, 100}) = cv::Vec4b(200, 60, 60, 255);
    }
    return CountCycles(FootageOf(frames), false, kShortestWalk);
  };
  for (const int cycles : {1, 2}) {
    const CycleCount found = count(40.0 / cycles);
    EXPECT_EQ(found.cycles, cycles);
    EXPECT_EQ(found.or_else, 0);
  }
}

}  // namespace
}  // namespace gambol
