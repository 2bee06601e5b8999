#include "cut/strays.h"

#include <gtest/gtest.h>

#include "support/patchwork.h"

namespace gambol {
namespace {

constexpr int kArm = 0;
constexpr int kBody = 1;
const cv::Scalar kSleeve(240, 240, 240);
const cv::Scalar kSkirt(120, 40, 40);
const cv::Rect kTrunk(40, 10, 60, 180);
const cv::Rect kLimb(100, 20, 16, 110);

const Rig kHangingArm{
    .parts = {{.kind = LimbKind::kArm,
               .joints = {{{108, 28}, 9}, {{108, 75}, 9}, {{106, 124}, 10}}},
              {.joints = {{{70, 160}, 30}, {{70, 40}, 30}}}}};

Claims Returned(Patchwork work) {
  ReturnStrays(work.paint(), kHangingArm, kArm, work.claims);
  return work.claims;
}

TEST(ReturnStrays, GivesBackACornerOfTheSkirtInsideTheHandsCapsule) {
  const cv::Rect corner(100, 120, 8, 14);
  const Claims claims = Returned(Patchwork({{kTrunk, kBody, kSkirt},
                                            {kLimb, kArm, kSleeve},
                                            {corner, kArm, kSkirt}}));
  EXPECT_EQ(cv::countNonZero(claims(corner) != kBody), 0);
  EXPECT_EQ(claims(110, 104), kArm);
}

TEST(ReturnStrays, LeavesASleeveOfTheBodysColour) {
  const Claims claims =
      Returned(Patchwork({{kTrunk, kBody, kSkirt}, {kLimb, kArm, kSkirt}}));
  EXPECT_EQ(cv::countNonZero(claims(kLimb) != kArm), 0);
}

TEST(ReturnStrays, LeavesTheShadedSideOfASleeve) {
  const cv::Rect shade(100, 70, 4, 60);
  const Claims claims =
      Returned(Patchwork({{kTrunk, kBody, kSkirt},
                          {kLimb, kArm, kSkirt + cv::Scalar(30, 30, 30)},
                          {shade, kArm, kSkirt}}));
  EXPECT_EQ(cv::countNonZero(claims(shade) != kArm), 0);
}

TEST(ReturnStrays, LeavesACuffThatWouldCutTheHandOff) {
  const cv::Rect cuff(100, 96, 16, 8);
  const Claims claims = Returned(Patchwork(
      {{kTrunk, kBody, kSkirt}, {kLimb, kArm, kSleeve}, {cuff, kArm, kSkirt}}));
  EXPECT_EQ(cv::countNonZero(claims(cuff) != kArm), 0);
}

TEST(ReturnStrays, GivesBackAPouchByTheHand) {
  const cv::Rect pouch(86, 108, 14, 18);
  const Claims claims = Returned(Patchwork({{kTrunk, kBody, kSkirt},
                                            {kLimb, kArm, kSleeve},
                                            {pouch, kArm, {40, 40, 200}}}));
  EXPECT_EQ(claims(115, 88), kBody);
}

TEST(ClaimPaint, LetsAManeRunOnUnderAnArm) {
  const cv::Rect beyond(116, 40, 14, 50);
  const Patchwork work({{kTrunk, kBody, kSkirt},
                        {kLimb, kArm, kSleeve},
                        {beyond, kBody, kSkirt}});
  EXPECT_EQ(ClaimPaint(work.paint(), kHangingArm)(65, 124), kBody);
}

}  // namespace
}  // namespace gambol
