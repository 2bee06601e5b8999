#include "cut/snags.h"

#include <gtest/gtest.h>

#include "support/patchwork.h"

namespace gambol {
namespace {

constexpr int kArm = 0;
constexpr int kBody = 1;
const cv::Scalar kSkin(240, 200, 160);
const cv::Scalar kCoat(40, 60, 160);
const Patchwork::Box kTrunk{{20, 10, 70, 180}, kBody, kCoat};

float PlayOf(const Patchwork& work, const std::vector<Joint>& arm) {
  const Rig rig{
      .parts = {{.name = "arm", .kind = LimbKind::kArm, .joints = arm},
                {.joints = {{{55, 160}, 35}, {{55, 40}, 35}}}}};
  return PlayOfSnags(work.paint(), work.claims, rig, kArm);
}

TEST(PlayOfSnags, HoldsAnArmThatWouldBreakAShaft) {
  const std::vector<Joint> held_out{
      {{90, 45}, 5}, {{120, 45}, 5}, {{150, 45}, 5}};
  const Patchwork::Box arm{{90, 40, 66, 10}, kArm, kSkin};
  EXPECT_EQ(PlayOf(Patchwork({kTrunk, arm}), held_out), kPi);

  const Patchwork::Box shaft{{148, 50, 6, 130}, kBody, {120, 80, 30}};
  EXPECT_LT(PlayOf(Patchwork({kTrunk, arm, shaft}), held_out), Radians(2));
}

TEST(PlayOfSnags, FreesAFoldedArmOnlyIfItStandsOutFromTheChest) {
  const std::vector<Joint> folded{{{85, 35}, 5}, {{85, 85}, 5}, {{50, 85}, 5}};
  const auto play_in = [&](const cv::Scalar& sleeve) {
    return PlayOf(Patchwork({kTrunk,
                             {{80, 30, 10, 60}, kArm, sleeve},
                             {{46, 80, 44, 10}, kArm, sleeve}}),
                  folded);
  };
  EXPECT_EQ(play_in(kSkin), kPi);
  EXPECT_LT(play_in(kCoat), Radians(10));
}

}  // namespace
}  // namespace gambol
