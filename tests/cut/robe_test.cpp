#include "cut/robe.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

const Rig kStanding{
    .parts = {
        {.joints = {{{50, 50}, 20}, {{50, 10}, 20}}},
        {.kind = LimbKind::kLeg, .joints = {{{40, 50}, 6}, {{40, 108}, 6}}},
        {.kind = LimbKind::kLeg, .joints = {{{60, 50}, 6}, {{60, 108}, 6}}}}};

// Each leg has taken its half of what hangs from the hips to the ankles.
Claims Dressed(int flare) {
  Claims claims(120, 100, kUnclaimed);
  claims(cv::Rect(30, 5, 40, 50)) = 0;
  claims(cv::Rect(30 - flare, 55, 20 + flare, 45)) = 1;
  claims(cv::Rect(50, 55, 20 + flare, 45)) = 2;
  claims(cv::Rect(35, 100, 10, 10)) = 1;
  claims(cv::Rect(55, 100, 10, 10)) = 2;
  KeepRobeWhole(kStanding, claims);
  return claims;
}

TEST(KeepRobeWhole, LeavesTheLegsOnlyTheirFeet) {
  const Claims claims = Dressed(5);
  EXPECT_EQ(claims(97, 40), 0);
  EXPECT_EQ(claims(103, 40), 1);
}

TEST(KeepRobeWhole, LeavesStraightTrousers) {
  EXPECT_EQ(Dressed(0)(97, 40), 1);
}

}  // namespace
}  // namespace gambol
