#include "cut/stand_in.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

Rig Runner(Vec2 raised_ankle) {
  return {
      .parts = {{.name = "body", .joints = {{{50, 50}, 15}, {{50, 10}, 15}}},
                {.name = "raised",
                 .kind = LimbKind::kLeg,
                 .joints = {{{46, 55}, 5},
                            {Lerp({46, 55}, raised_ankle, 0.5F), 5},
                            {raised_ankle, 4}}},
                {.name = "planted",
                 .kind = LimbKind::kLeg,
                 .side = Side::kFar,
                 .joints = {{{54, 55}, 5}, {{60, 85}, 5}, {{60, 115}, 4}}}}};
}

TEST(StandInForShortLeg, WearsThePlantedLegTwiceWithTheCopyBehind) {
  Rig rig = Runner({8, 60});
  Claims claims({1, 3}, {0, 1, 2});
  const Mask unworn = StandInForShortLeg(rig, claims);
  EXPECT_EQ(rig.parts[1].name, "planted");
  EXPECT_EQ(rig.parts[2].copy_of, "planted");
  EXPECT_EQ(rig.parts[2].joints[0].at.x, 46);
  EXPECT_EQ(claims(0, 2), 1);
  EXPECT_EQ(cv::boundingRect(unworn), cv::Rect(1, 0, 1, 1));
}

TEST(StandInForShortLeg, KeepsARaisedLegOfFullLength) {
  Rig rig = Runner({-12, 60});
  Claims claims({1, 3}, {0, 1, 2});
  EXPECT_TRUE(StandInForShortLeg(rig, claims).empty());
  EXPECT_EQ(rig.parts[1].name, "raised");
}

}  // namespace
}  // namespace gambol
