#include <gmock/gmock.h>

#include "matte/cutout.h"
#include "matte/underlay.h"
#include "support/flat_art.h"

namespace gambol {
namespace {

using paints::kInk;
using paints::kRed;

const cv::Vec4b kSky{186, 212, 208, 255};
const cv::Vec4b kEarth{170, 156, 90, 255};
const cv::Size kSize(300, 360);

// A body with a window through it, on two legs that the horizon passes between.
FlatArt& Draw(FlatArt& art, cv::Vec4b window) {
  return art.Line({150, 90}, {150, 190}, 55, kRed)
      .Line({115, 200}, {110, 330}, 8, kInk)
      .Line({185, 200}, {190, 330}, 8, kInk)
      .Line({150, 40}, {190, 10}, 1.5F, kInk)
      .Disc({150, 170}, 14, window)
      .Disc({165, 80}, 9, kEarth);
}

TEST(TwoColourField, LeavesTheFigureWithItsMarkHealedAndItsGapsOpen) {
  FlatArt alone(kSize);
  const Mask truth = Silhouette(Draw(alone, paints::kClear).Painted());
  for (const int tooth : {0, 6}) {
    FlatArt scene(kSize);
    scene.Box({{}, kSize}, kSky).Disc({100, 1070}, 800, kEarth);
    const Picture figure = CutOut(Draw(scene, kSky).Painted(tooth));
    EXPECT_LT(cv::countNonZero(Silhouette(figure) != truth),
              0.01 * cv::countNonZero(truth));
    EXPECT_LE(Gap(figure(80, 165), kEarth), tooth);
    EXPECT_EQ(figure(170, 150)[kAlpha], 0);
    EXPECT_EQ(cv::countNonZero(Silhouette(figure({125, 255, 50, 60}), 1)), 0);
    EXPECT_GT(figure(17, 180)[kAlpha], 200);
  }
}

// Pale grey, as keyed out of a white page: 0.55 of a darker one.
const cv::Vec4b kVeiled{200, 200, 210, 140};

TEST(LaidOverPaper, MakesAVeiledFigureSolidInTheColourThatItWasPainted) {
  const Frame still(FlatArt({80, 80})
                        .Disc({40, 40}, 30, kVeiled)
                        .Disc({40, 40}, 8, paints::kClear)
                        .Painted());
  const Picture laid = LaidOverPaper(still, {}).Pixels();
  EXPECT_LE(Gap(laid(20, 40), {225, 225, 230, 255}), 1);
  EXPECT_EQ(laid(40, 40)[kAlpha], 0);
  EXPECT_NEAR(cv::sum(laid)[kAlpha] / 255, kPi * (30 * 30 - 8 * 8), 40);
  EXPECT_EQ(
      LaidOverPaper(still, {Underlay::Use::kNever}).Pixels()(20, 40)[kAlpha],
      140);
}

TEST(LaidOverPaper, LeavesWingsSeeThroughUnlessAsked) {
  const Frame still(FlatArt({120, 80})
                        .Disc({80, 40}, 28, kVeiled)
                        .Disc({40, 40}, 30, kRed)
                        .Painted());
  EXPECT_EQ(LaidOverPaper(still, {}).Pixels()(40, 90)[kAlpha], 140);
  const Picture laid =
      LaidOverPaper(still, {Underlay::Use::kAlways, {0, 0, 0}}).Pixels();
  EXPECT_LE(Gap(laid(40, 90), {110, 110, 115, 255}), 1);
  EXPECT_EQ(laid(40, 30), kRed);
}

}  // namespace
}  // namespace gambol
