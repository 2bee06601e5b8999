#include "motion/flow.h"

#include <gtest/gtest.h>

#include <cstdlib>

#include "motion/pull_back.h"
#include "support/simd.h"

namespace gambol {
namespace {

// Mixing four pixels leaves a slope as it is.
TEST(PulledBack, FindsTheLevelsOfASlopeAndNothingPastItsEdge) {
  cv::Mat4b slope(13, 21);
  Flow flow(slope.size());
  cv::RNG(1).fill(flow, cv::RNG::UNIFORM, -8, 8);
  slope.forEach([](cv::Vec4b& pixel, const int* at) {
    pixel = cv::Vec4b(12 * at[1], 20 * at[0], 7, 255);
  });
  const cv::Rect2f inside(0, 0, 20, 12);
  const cv::Rect2f near(-1, -1, 22, 14);
  OnEachTarget([&] {
    const cv::Mat4b pulled = PulledBack({slope}, flow).pixels;
    for (auto move = flow.begin(); move != flow.end(); ++move) {
      const cv::Point2f from = cv::Point2f(move.pos()) + cv::Point2f(*move);
      const cv::Vec4f found = pulled(move.pos());
      if (inside.contains(from)) {
        EXPECT_LE(cv::norm(found - cv::Vec4f(12 * from.x, 20 * from.y, 7, 255),
                           cv::NORM_INF),
                  1);
      } else if (!near.contains(from)) {
        EXPECT_EQ(found, cv::Vec4f());
      }
    }
  });
}

TEST(FillFromNearest, TakesTheVectorOfTheNearerOfTwoPixels) {
  const cv::Point first(3, 2);
  const cv::Point second(12, 8);  // An odd number of steps on, so none is tied.
  Flow flow = Flow::zeros(11, 17);
  Mask known = Mask::zeros(flow.size());
  for (const cv::Point at : {first, second}) {
    flow(at) = cv::Point2f(at);
    known(at) = 255;
  }
  FillFromNearest(flow, known);
  for (auto move = flow.begin(); move != flow.end(); ++move) {
    const auto steps = [&](cv::Point to) {
      return std::abs(to.x - move.pos().x) + std::abs(to.y - move.pos().y);
    };
    EXPECT_EQ(cv::Point2f(*move),
              cv::Point2f(steps(first) < steps(second) ? first : second));
  }
}

}  // namespace
}  // namespace gambol
