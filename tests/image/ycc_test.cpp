#include "image/ycc.h"

#include <gmock/gmock.h>

#include "support/read_back.h"

namespace gambol {

TEST(YccMatrix, GivesTheRedOfTheStandardColourBars) {
  // ITU-R BT.709 and BT.601, studio range.
  EXPECT_EQ(cv::Vec3b(YccMatrix(0.2126F, 0.0722F, false).ToYcc({255, 0, 0})),
            cv::Vec3b(63, 102, 240));
  EXPECT_EQ(cv::Vec3b(YccMatrix(0.299F, 0.114F, false).ToYcc({255, 0, 0})),
            cv::Vec3b(81, 90, 240));
}

TEST(YccMatrix, MatchesThePlainFormulaAtEveryWidth) {
  cv::RNG random(1);
  const YccMatrix matrix;
  for (int width = 1; width < 40; ++width) {
    Picture picture(2, width);
    random.fill(picture, cv::RNG::UNIFORM, cv::Scalar(0, 0, 0, 255),
                cv::Scalar::all(256));
    const Planes planes = matrix.ToPlanes(picture);
    for (int x = 0; x < width; ++x) {
      const cv::Vec4b& pixel = picture(1, x);
      EXPECT_NEAR(planes[0](1, x),
                  0.299 * pixel[0] + 0.587 * pixel[1] + 0.114 * pixel[2], 0.51);
    }
    EXPECT_LE(WorstDifference(matrix.ToPicture(planes), picture), 1);
  }
}

}  // namespace gambol
