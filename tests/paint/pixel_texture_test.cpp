#include "paint/pixel_texture.h"

#include <gtest/gtest.h>

namespace gambol {
namespace {

TEST(WithSmoothStairs, CutsAStaircaseTowardsItsDiagonalAndKeepsEachMiddle) {
  const cv::Vec4b paint(200, 40, 40, 255);
  Picture stairs = Picture::zeros(8, 8);
  for (int y = 0; y < stairs.rows; ++y) {
    stairs.row(y).colRange(0, y + 1) = paint;
  }
  const Picture fine = WithSmoothStairs(stairs);
  constexpr int kScale = kPixelTextureScale;
  for (int y = 0; y < stairs.rows; ++y) {
    for (int x = 0; x < stairs.cols; ++x) {
      EXPECT_EQ(fine(kScale * y + 2, kScale * x + 2), stairs(y, x));
    }
  }
  // The outer corner of one step goes, and the inner corner beside it fills.
  EXPECT_EQ(fine(kScale * 3, kScale * 4 - 1), cv::Vec4b());
  EXPECT_EQ(fine(kScale * 4 - 1, kScale * 4), paint);
}

}  // namespace
}  // namespace gambol
