#include "image/chamfer.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "support/simd.h"

namespace gambol {

TEST(ChamferDistance, AgreesWithOpenCvAtAnySize) {
  OnEachTarget([] {
    cv::RNG dice(5);
    for (int round = 0; round < 40; ++round) {
      Mask mask = Mask::zeros(dice.uniform(1, 50), dice.uniform(1, 70));
      for (int spot = 0; spot <= round % 5; ++spot) {
        mask(dice.uniform(0, mask.rows), dice.uniform(0, mask.cols)) = 255;
      }
      cv::Mat1f expected;
      cv::distanceTransform(~mask, expected, cv::DIST_L2, cv::DIST_MASK_5);
      EXPECT_EQ(cv::norm(ChamferDistance(mask), expected, cv::NORM_INF), 0);
    }
  });
}

}  // namespace gambol
