#include "cut/morphology.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace gambol {

TEST(GrownRound, HoldsWhatIsWithinItsRadiusOfBlobsAndOfNoise) {
  cv::RNG dice(2);
  for (int round = 0; round < 40; ++round) {
    Mask mask = Mask::zeros(dice.uniform(1, 300), dice.uniform(1, 300));
    const bool noisy = round % 4 == 0;
    for (int blob = 0; blob < (noisy ? 900 : 3); ++blob) {
      cv::circle(mask, {dice.uniform(0, mask.cols), dice.uniform(0, mask.rows)},
                 noisy ? 0 : dice.uniform(0, 60), 255, cv::FILLED);
    }
    const float radius = dice.uniform(4.1F, 25.0F);
    cv::Mat1f distance;
    cv::distanceTransform(~mask, distance, cv::DIST_L2, cv::DIST_MASK_5);
    EXPECT_EQ(
        cv::countNonZero(GrownRound(mask, radius) != (distance <= radius)), 0)
        << round;
  }
}

}  // namespace gambol
