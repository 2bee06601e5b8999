#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "motion/cubic_mix.h"
#include "motion/rags.h"
#include "support/simd.h"

namespace gambol {
namespace {

// Every cubic of the family leaves a slope as it is.
TEST(MixCells, FindsTheLevelsOfTwoSlopesOnEachTarget) {
  cv::Mat4b across(16, 16);
  cv::Mat4b down(16, 16);
  for (int y = 0; y < 16; ++y) {
    for (int x = 0; x < 16; ++x) {
      across(y, x) = cv::Vec4b(16 * x, 0, 40, 255);
      down(y, x) = cv::Vec4b(0, 16 * y, 140, 255);
    }
  }
  OnEachTarget([&] {
    for (const float softness : {0.0F, 0.5F, 1.0F}) {
      const MixCell cell{.corner = {4, 4},
                         .sources = {{{{3.25F, 5}, {2, 0}, {0, 1}},
                                      {{7, 6.5F}, {1, 0}, {0, 1}}}},
                         .softness = softness};
      Premultiplied mixed{cv::Mat4b::zeros(16, 16)};
      MixCells({across}, {down}, cv::Mat1b(16, 16, 51), {&cell, 1}, 2, mixed);
      const cv::Vec4d expected(0.8 * 16 * 5.25, 0.2 * 16 * 7.5, 60, 255);
      EXPECT_LT(cv::norm(cv::Vec4d(mixed.pixels(5, 5)) - expected), 1);
      EXPECT_EQ(cv::countNonZero(Silhouette(mixed.pixels)), 4);
    }
  });
}

TEST(TrimRags, TakesWhatTheDrawingsLackAndKeepsTheirThinLines) {
  const cv::Size size(200, 200);
  const cv::Vec4b red(200, 0, 0, 255);
  cv::Mat4b drawn = cv::Mat4b::zeros(size);
  drawn({50, 50, 100, 100}) = red;
  drawn({150, 100, 30, 2}) = red;  // A whisker.
  Premultiplied made{drawn.clone()};
  made.pixels({20, 100, 30, 2}) = red;          // A sliver,
  made.pixels({100, 50, 2, 40}) = cv::Vec4b();  // a crack,
  made.pixels({90, 170, 9, 9}) = red;           // and a scrap.
  const Mask all(size, 255);
  TrimRags({drawn}, {drawn},
           {.ways = {Flow::zeros(size), Flow::zeros(size)},
            .share = cv::Mat1f(size, 0.5F),
            .reached = all,
            .guessed = all},
           made);
  EXPECT_EQ(made.pixels(100, 30)[kAlpha], 0);
  EXPECT_EQ(made.pixels(70, 100), red);
  EXPECT_EQ(made.pixels(174, 94)[kAlpha], 0);
  EXPECT_EQ(made.pixels(100, 165), red);
}

}  // namespace
}  // namespace gambol
