#include "matte/cast_shadow.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

const cv::Scalar kBlack(0, 0, 0, 255);

void DrawFigure(Picture& canvas) {
  cv::rectangle(canvas, {30, 10, 40, 50}, kBlack, cv::FILLED);
  for (const int x : {32, 58}) {
    cv::rectangle(canvas, {x, 60, 10, 30}, kBlack, cv::FILLED);
  }
}

TEST(WithoutCastShadow, LeavesExactlyTheFigureOfASprite) {
  Picture bare = Picture::zeros(100, 100);
  Picture shadowed = bare.clone();
  cv::ellipse(shadowed, {50, 88}, {34, 6}, 0, 0, 360, {20, 0, 50, 150},
              cv::FILLED);
  DrawFigure(bare);
  DrawFigure(shadowed);
  EXPECT_EQ(cv::norm(WithoutCastShadow(shadowed), bare, cv::NORM_INF), 0);
}

TEST(WithoutCastShadow, FollowsASpritesShadowUpBehindIt) {
  Picture bare = Picture::zeros(100, 100);
  Picture shadowed = bare.clone();
  cv::ellipse(shadowed, {45, 70}, {42, 20}, 20, 0, 360, {20, 0, 50, 150},
              cv::FILLED);
  DrawFigure(bare);
  DrawFigure(shadowed);
  EXPECT_EQ(cv::norm(WithoutCastShadow(shadowed), bare, cv::NORM_INF), 0);
}

TEST(WithoutCastShadow, KeepsTheSoftEdgeOfBlackFeetAndAllOfAGhost) {
  Picture figure = Picture::zeros(100, 100);
  DrawFigure(figure);
  for (const int side : {73, 900}) {
    const Picture soft = Resize(figure, {side, side});
    EXPECT_EQ(cv::norm(WithoutCastShadow(soft), soft, cv::NORM_INF), 0) << side;
  }
  const Picture ghost = figure / 2;
  EXPECT_EQ(cv::norm(WithoutCastShadow(ghost), ghost, cv::NORM_INF), 0);
}

}  // namespace
}  // namespace gambol
