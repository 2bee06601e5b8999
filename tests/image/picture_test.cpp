#include "image/picture.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "image/over.h"

namespace gambol {

TEST(PaintedBounds, AndSilhouetteAgreeWithOpenCv) {
  cv::RNG random(4);
  for (int trial = 0; trial < 200; ++trial) {
    Picture whole(random.uniform(3, 12), random.uniform(3, 70));
    random.fill(whole, cv::RNG::UNIFORM, 0, 256);
    const Picture part = whole({1, 1, whole.cols - 2, whole.rows - 2});
    const int least = random.uniform(245, 256);
    Mask alpha;
    cv::extractChannel(part, alpha, kAlpha);
    const Mask painted = alpha >= least;
    std::vector<cv::Point> points;
    cv::findNonZero(painted, points);
    EXPECT_EQ(cv::norm(Silhouette(part, least), painted), 0);
    EXPECT_EQ(PaintedBounds(part, least), cv::boundingRect(points));
  }
}

TEST(Over, MixesByAlpha) {
  Picture picture(20, 30);
  cv::RNG(5).fill(picture, cv::RNG::UNIFORM, 0, 256);
  const cv::Vec3b backdrop(255, 90, 0);
  const Picture flat = Over(picture, backdrop);
  for (int i = 0; i < static_cast<int>(picture.total()); ++i) {
    const double cover = picture(i)[kAlpha] / 255.0;
    for (int c = 0; c < 3; ++c) {
      EXPECT_NEAR(flat(i)[c], cover * picture(i)[c] + (1 - cover) * backdrop[c],
                  1);
    }
    EXPECT_EQ(flat(i)[kAlpha], 255);
  }
}

}  // namespace gambol
