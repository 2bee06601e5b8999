#include "cut/attachment.h"

#include <gtest/gtest.h>

#include "support/patchwork.h"

namespace gambol {
namespace {

TEST(SettleClaims, FindsAPawThatWasTakenForPartOfItsStaff) {
  const Patchwork work({{{60, 96, 45, 16}, 0, {230, 200, 150}},
                        {{54, 20, 10, 170}, 0, {90, 60, 20}},
                        {{100, 30, 80, 150}, 0, {200, 40, 40}}});
  Rig rig{
      .parts = {{.name = "staff",
                 .kind = LimbKind::kProp,
                 .parent = "arm",
                 .joints = {{{59, 120}, 6}, {{59, 24}, 6}},
                 .outline = {{45, 10}, {100, 10}, {100, 195}, {45, 195}}},
                {.name = "body", .joints = {{{140, 140}, 40}, {{140, 70}, 40}}},
                {.name = "arm",
                 .kind = LimbKind::kArm,
                 .joints = {{{150, 60}, 8}, {{135, 70}, 8}, {{120, 80}, 8}}}}};
  const Claims claims = SettleClaims(work.paint(), rig);
  EXPECT_EQ(rig.parts[claims(104, 85)].name, "arm");
  EXPECT_EQ(rig.parts[claims(60, 59)].parent, "arm");
}

TEST(SettleClaims, HangsNoTailFromAHeadThatOnlyItsHaloTouches) {
  const cv::Scalar fur(150, 100, 60);
  Patchwork work({{{30, 20, 80, 70}, 0, {240, 200, 160}},
                  {{40, 90, 60, 100}, 0, {40, 60, 160}},
                  {{100, 170, 30, 14}, 0, fur},
                  {{116, 40, 14, 140}, 0, fur}});
  work.figure(cv::Rect(110, 40, 6, 30)) = cv::Vec4b(150, 100, 60, 5);
  Rig rig{
      .parts = {{.name = "head",
                 .kind = LimbKind::kHead,
                 .joints = {{{70, 85}, 20}, {{70, 50}, 38}}},
                {.name = "body", .joints = {{{70, 160}, 30}, {{70, 115}, 30}}},
                {.name = "tail",
                 .kind = LimbKind::kLoose,
                 .parent = "head",
                 .joints = {{{123, 50}, 8}, {{123, 170}, 8}}}}};
  (void)SettleClaims(work.paint(), rig);
  EXPECT_EQ(rig.parts[2].parent, "body");
}

}  // namespace
}  // namespace gambol
