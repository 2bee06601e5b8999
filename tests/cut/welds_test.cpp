#include "cut/welds.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "support/patchwork.h"

namespace gambol {
namespace {

const cv::Scalar kGrey(128, 128, 128);

Sheet Unwelded(const Patchwork& work, int part) {
  Sheet sheet{
      Picture::zeros(work.claims.size()), {}, Mask::zeros(work.claims.size())};
  work.figure.copyTo(sheet.picture, work.claims == part);
  return sheet;
}

TEST(WeldIfUnhinged, WeldsALimbWhoseRootHasNoBodyBehindIt) {
  const Patchwork work(
      {{{20, 20, 60, 60}, 1, kGrey}, {{80, 40, 80, 10}, 0, kGrey}});
  const auto weld_for = [&](float root) {
    const Rig rig{.parts = {{.kind = LimbKind::kArm,
                             .joints = {{{root, 45}, 5}, {{155, 45}, 5}}},
                            {.joints = {{{50, 60}, 30}, {{50, 40}, 30}}}}};
    Sheet sheet = Unwelded(work, 0);
    WeldIfUnhinged(work.claims, rig, 0, Unwelded(work, 1), sheet);
    return cv::boundingRect(sheet.weld);
  };
  EXPECT_TRUE(weld_for(80).empty());
  EXPECT_EQ(weld_for(100), cv::Rect(80, 40, 1, 10));
}

TEST(WeldIfHoldingHead, WeldsAnArmOnlyIfItComesBetweenHeadAndBody) {
  const Rig rig{
      .parts = {
          {.kind = LimbKind::kArm, .joints = {{{50, 65}, 5}, {{150, 65}, 5}}},
          {.kind = LimbKind::kHead, .joints = {{{60, 55}, 9}, {{60, 35}, 20}}},
          {.joints = {{{60, 140}, 30}, {{60, 90}, 30}}}}};
  const auto welded_from = [&](int left) {
    const Patchwork work({{{30, 60, 60, 110}, 2, kGrey},
                          {{40, 20, 40, 40}, 1, kGrey},
                          {{left, 60, 160 - left, 10}, 0, kGrey}});
    Sheet sheet = Unwelded(work, 0);
    WeldIfHoldingHead(work.claims, rig, 0, sheet);
    return cv::countNonZero(sheet.weld);
  };
  EXPECT_EQ(welded_from(60), 0);
  EXPECT_GT(welded_from(30), 80);
}

}  // namespace
}  // namespace gambol
