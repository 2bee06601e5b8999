#include "cut/tether.h"

#include <gtest/gtest.h>

#include <opencv2/imgproc.hpp>

#include "image/pieces.h"

namespace gambol {
namespace {

TEST(Tether, JoinsALegThatBranchesFromAnotherToTheBody) {
  Claims claims(100, 100, kUnclaimed);
  claims(cv::Rect(20, 10, 60, 30)) = 2;
  claims(cv::Rect(48, 40, 5, 50)) = 1;
  claims(cv::Rect(20, 52, 28, 5)) = 0;
  Picture figure = Picture::zeros(claims.size());
  figure.setTo(cv::Scalar(0, 0, 0, 255), claims != kUnclaimed);
  const Rig rig{
      .parts = {{.kind = LimbKind::kLeg,
                 .joints = {{{50, 38}, 3}, {{50, 54}, 3}, {{20, 54}, 3}}},
                {.kind = LimbKind::kLeg,
                 .joints = {{{50, 38}, 3}, {{50, 60}, 3}, {{50, 90}, 3}}},
                {.joints = {{{30, 25}, 15}, {{70, 25}, 15}}}}};
  Sheet sheet{Picture::zeros(claims.size()), {}, Mask::zeros(claims.size())};
  figure.copyTo(sheet.picture, claims == 0);

  Tether({.figure = figure, .size = 80}, claims, rig, 0, sheet);

  const Mask paint =
      Silhouette(Crop(sheet.picture, {-sheet.origin, figure.size()}));
  EXPECT_EQ(FindPieces(paint | (claims == 2)).size(), 1);
  EXPECT_EQ(cv::countNonZero(paint & (claims == kUnclaimed)), 0);
  EXPECT_EQ(paint(80, 50), 0) << "the rest of the other leg is not borrowed";
  EXPECT_NEAR(cv::boundingRect(sheet.weld).y + sheet.origin.y, 40, 1);
}

}  // namespace
}  // namespace gambol
