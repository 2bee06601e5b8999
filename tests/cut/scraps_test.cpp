#include "cut/scraps.h"

#include <gtest/gtest.h>

#include "support/patchwork.h"

namespace gambol {
namespace {

TEST(SweepUpScraps, TakesFromALegTheHaloRoundTheBody) {
  Patchwork work({{{90, 100, 20, 90}, 1, {200, 40, 40}},
                  {{50, 10, 100, 90}, 0, {40, 60, 160}}});
  const cv::Rect halo(45, 10, 1, 90);
  work.figure(halo) = cv::Vec4b(40, 60, 160, 4);
  work.claims(halo) = 1;
  const Rig rig{.parts = {{.joints = {{{100, 70}, 40}, {{100, 40}, 40}}},
                          {.kind = LimbKind::kLeg,
                           .joints = {{{100, 85}, 11}, {{100, 185}, 10}}}}};
  SweepUpScraps(work.paint(), rig, work.claims);
  EXPECT_EQ(cv::countNonZero(work.claims(halo)), 0);
}

}  // namespace
}  // namespace gambol
