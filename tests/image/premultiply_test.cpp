#include "image/premultiply.h"

#include <gtest/gtest.h>

#include "support/read_back.h"
#include "support/simd.h"

namespace gambol {
namespace {

TEST(Premultiply, MatchesPlainArithmeticAtEveryAlpha) {
  Picture picture(256, 37);  // Odd, so that every row has a ragged end.
  cv::RNG(1).fill(picture, cv::RNG::UNIFORM, 0, 256);
  cv::Mat4b scaled(picture.size());
  Picture restored(picture.size());
  for (int alpha = 0; alpha < picture.rows; ++alpha) {
    for (int x = 0; x < picture.cols; ++x) {
      scaled(alpha, x) = cv::Vec4d(picture(alpha, x)) * (alpha / 255.0);
      restored(alpha, x) =
          cv::Vec4d(scaled(alpha, x)) * (255.0 / std::max(alpha, 1));
      picture(alpha, x)[kAlpha] = scaled(alpha, x)[kAlpha] =
          restored(alpha, x)[kAlpha] = alpha;
    }
  }
  OnEachTarget([&] {
    EXPECT_EQ(WorstDifference(Premultiply(picture).pixels, scaled), 0);
    EXPECT_LE(WorstDifference(Unpremultiply({scaled}), restored),
              1);  // Halves round either way.
  });
}

TEST(Resize, LetsNoColourInFromClearPixels) {
  Picture picture(8, 8, cv::Vec4b(0, 255, 0, 0));
  picture.colRange(0, 3).setTo(cv::Vec4b(200, 0, 0, 255));
  EXPECT_EQ(Resize(picture, {4, 4})(1, 1), cv::Vec4b(199, 0, 0, 128));
}

}  // namespace
}  // namespace gambol
