#include "cut/least_strain.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

constexpr int kLength = 24;

// One row of cells, held only at `held`.
Membrane Strip(cv::Range cells, int held, float share) {
  Membrane strip{Mask::zeros(1, kLength), Mask::zeros(1, kLength),
                 cv::Mat1f(1, kLength, share)};
  strip.present.colRange(cells) = 255;
  strip.held(0, held) = 255;
  return strip;
}

TEST(SpreadTurn, BendsAStripMostNearThePivot) {
  Membrane body = Strip({0, 14}, 0, 0);
  Membrane limb = Strip({10, kLength}, kLength - 1, 1);
  Mask stitched = Mask::zeros(1, kLength);
  stitched(0, 10) = 255;
  body.present.colRange(11, 14) = 0;
  constexpr float kPivot = -20;
  SpreadTurn({kPivot, 0.5F}, stitched, Mask::zeros(1, kLength), limb, body);

  // In one dimension (r^2 w')' = 0, so the share is linear in 1 / r.
  const auto inverse = [](int cell) {
    return 1 / (static_cast<float>(cell) + 0.5F - kPivot);
  };
  for (int cell = 0; cell < kLength; ++cell) {
    EXPECT_NEAR(
        (cell <= 10 ? body : limb).shares(0, cell),
        (inverse(0) - inverse(cell)) / (inverse(0) - inverse(kLength - 1)),
        0.01)
        << cell;
  }
  EXPECT_EQ(body.shares(0, 10), limb.shares(0, 10));
}

TEST(SpreadTurn, BendsPlainPaintMoreThanDetail) {
  Membrane body = Strip({0, 11}, 0, 0);
  Membrane limb = Strip({10, kLength}, kLength - 1, 1);
  Mask stitched = Mask::zeros(1, kLength);
  stitched(0, 10) = 255;
  Mask detailed = Mask::zeros(1, kLength);
  detailed.colRange(0, 11) = 255;
  SpreadTurn({-1000, 0.5F}, stitched, detailed, limb, body);
  EXPECT_LT(body.shares(0, 10), 0.15) << "0.43 if all were alike";
}

TEST(SpreadTurn, LetsSheetsThatOnlyOverlapSlide) {
  Membrane body = Strip({0, 14}, 0, 0);
  Membrane limb = Strip({10, kLength}, kLength - 1, 1);
  EXPECT_EQ(SpreadTurn({}, Mask::zeros(1, kLength), Mask::zeros(1, kLength),
                       limb, body),
            0);
  EXPECT_EQ(body.shares(0, 12), 0);
  EXPECT_EQ(limb.shares(0, 12), 1);
}

}  // namespace
}  // namespace gambol
