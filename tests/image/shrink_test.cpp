#include "image/shrink.h"

#include <opencv2/imgproc.hpp>

#include "support/simd.h"

namespace gambol {

TEST(ShrinkByArea, AgreesWithOpenCvAtAnySize) {
  OnEachTarget([] {
    cv::RNG random(1);
    for (int round = 0; round < 50; ++round) {
      cv::Mat4b noise(1 + random(90), 1 + random(90));
      random.fill(noise, cv::RNG::UNIFORM, 0, 256);
      const cv::Size size(1 + random(noise.cols), 1 + random(noise.rows));
      cv::Mat4b expected;
      cv::resize(noise, expected, size, 0, 0, cv::INTER_AREA);
      EXPECT_LE(
          cv::norm(ShrinkByArea({noise}, size).pixels, expected, cv::NORM_INF),
          1);
    }
  });
}

TEST(EnlargeByCubic, AgreesWithOpenCvAtAnySize) {
  OnEachTarget([] {
    cv::RNG dice(8);
    for (int round = 0; round < 30; ++round) {
      cv::Mat4b pixels(dice.uniform(1, 12), dice.uniform(1, 30));
      dice.fill(pixels, cv::RNG::UNIFORM, 0, 256);
      const cv::Size size =
          pixels.size() + cv::Size(dice.uniform(1, 40), dice.uniform(0, 40));
      cv::Mat expected;
      cv::resize(pixels, expected, size, 0, 0, cv::INTER_CUBIC);
      EXPECT_LE(cv::norm(EnlargeByCubic({pixels}, size).pixels, expected,
                         cv::NORM_INF),
                1);
    }
  });
}

}  // namespace gambol
