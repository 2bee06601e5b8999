#include "cut/materials/vector_art.h"

#include <gmock/gmock.h>

#include <random>

#include "cut/materials/material_map.h"
#include "image/pieces.h"
#include "support/flat_art.h"

namespace gambol {
namespace {

using paints::kBrass;
using paints::kClear;
using paints::kCream;
using paints::kInk;
using paints::kRed;
using paints::kSlate;

TEST(MaterialMap, CloseFacetsUnderHeavyToothComeOutWhole) {
  // 48 apart, under a tooth of 20 either way.
  const std::array<cv::Vec4b, 3> creams{
      {{232, 222, 200, 255}, {204, 194, 172, 255}, {176, 166, 144, 255}}};
  FlatArt art({260, 200});
  for (int facet = 0; facet < 3; ++facet) {
    art.Box({10 + 80 * facet, 10, 80, 180}, creams[facet]);
  }
  const MaterialMap map = ReadMaterialMap(art.Painted(/*tooth=*/20));
  ASSERT_EQ(map.palette.size(), 3);
  for (const cv::Vec4b& cream : creams) {
    const int label = NearestMaterial(map.palette, RgbOf(cream));
    EXPECT_LT(SquaredGap(map.palette[label].colour, RgbOf(cream)), 30);
    const std::vector<Piece> pieces = FindPieces(map.labels == label);
    ASSERT_EQ(pieces.size(), 1);
    EXPECT_NEAR(pieces[0].area, 80 * 180, 150);
  }
}

TEST(MaterialMap, ASoftEdgeIsNotTheMaterialBetween) {
  const cv::Vec4b grey = (cv::Vec4i(kInk) + cv::Vec4i(kCream)) / 2;
  const MaterialMap map = ReadMaterialMap(FlatArt({200, 120})
                                              .Box({5, 5, 190, 110}, kCream)
                                              .Disc({60, 60}, 40, kInk)
                                              .Box({150, 20, 30, 80}, grey)
                                              .Painted());
  ASSERT_EQ(map.palette.size(), 3);
  EXPECT_EQ(
      cv::boundingRect(map.labels == NearestMaterial(map.palette, RgbOf(grey))),
      cv::Rect(150, 20, 30, 80));
}

TEST(MaterialMap, AFineLineKeepsItsOwnMaterialAndStaysInOnePiece) {
  const MaterialMap map =
      ReadMaterialMap(FlatArt({200, 120})
                          .Box({5, 5, 190, 110}, kCream)
                          .Box({5, 90, 60, 25}, kInk)
                          .Box({135, 90, 60, 25}, kSlate)
                          .Line({20, 20}, {180, 60}, 0.7F, kInk)
                          .Painted());
  const cv::Mat1b top = map.labels.rowRange(0, 80);
  EXPECT_EQ(FindPieces(top == NearestMaterial(map.palette, RgbOf(kInk))).size(),
            1);
  EXPECT_EQ(
      cv::countNonZero(top == NearestMaterial(map.palette, RgbOf(kSlate))), 0);
}

TEST(MaterialMap, AShortlistIsAllThatIsOffered) {
  const MaterialMap map = ReadMaterialMap(
      FlatArt({40, 40}).Box({4, 4, 32, 32}, {100, 120, 170, 255}).Painted(),
      {{"brass", RgbOf(kBrass)}, {"slate", RgbOf(kSlate)}});
  EXPECT_EQ(map.palette[map.labels(20, 20)].name, "slate");
  EXPECT_EQ(map.labels(1, 1), kNoMaterial);
}

TEST(Loops, AnyMaskIsItsOutlinesFilledEvenOdd) {
  cv::RNG random;
  for (int round = 0; round < 40; ++round) {
    Mask noise(20, 23);
    random.fill(noise, cv::RNG::UNIFORM, 0, 256);
    Mask mask = noise > 20 + 5 * round;
    cv::rectangle(mask, cv::Rect({}, mask.size()), 0);
    const Loops loops =
        TraceLoops(mask, [](cv::Point, cv::Point) { return 0.5F; });
    // The middle of each pixel, since marching squares cuts its corners.
    constexpr int kFine = 5;
    const Mask fine = FillLoops(loops, kFine, {}, mask.size() * kFine);
    for (int i = 0; i < static_cast<int>(mask.total()); ++i) {
      const cv::Point at(i % mask.cols, i / mask.cols);
      ASSERT_EQ(fine(at * kFine + cv::Point(2, 2)), mask(at)) << round << at;
    }
  }
}

TEST(Trace, ARingIsTwoCirclesToAFractionOfAPixel) {
  const Vec2 centre{60.125F, 60.125F};
  const Picture ring = FlatArt({120, 120})
                           .Disc(centre, 50, kRed)
                           .Disc(centre, 20, kClear)
                           .Painted();
  const VectorArt art = Trace(ring, kFineTolerance);
  ASSERT_EQ(art.size(), 1);
  ASSERT_EQ(art[0].loops.size(), 2);
  for (const Loop& loop : art[0].loops) {
    const float radius = Distance(loop[0], centre) > 35 ? 50 : 20;
    for (const Vec2 point : loop) {
      EXPECT_NEAR(Distance(point, centre), radius, 0.3);
    }
  }
  EXPECT_LT(Trace(ring, 1.15F)[0].loops[0].size(), 30);
}

Picture Flag() {
  return FlatArt({160, 120})
      .Box({10, 10, 140, 100}, kCream)
      .Within([](FlatArt& art) {
        art.Line({0, 50}, {160, 90}, 14, kRed)
            .Line({0, 30}, {160, 70}, 10, kSlate)
            .Disc({80, 60}, 16, kBrass);
      })
      .Painted();
}

TEST(Drawn, IsSharpWhenEnlargedAndHasNoCrackBetweenMaterials) {
  constexpr int kScale = 8;
  const Picture large =
      Drawn(Trace(Flag(), kFineTolerance), kScale, {}, Flag().size() * kScale);
  // Down a column from inside the blue band to inside the red one.
  int blended = 0;
  for (int y = 38 * kScale; y < 66 * kScale; ++y) {
    const cv::Vec4b pixel = large(y, 30 * kScale);
    EXPECT_LT(Unmixed(RgbOf(pixel), RgbOf(kSlate), RgbOf(kRed)).miss, 4);
    blended += std::min(Gap(pixel, kSlate), Gap(pixel, kRed)) > 4 ? 1 : 0;
  }
  EXPECT_LE(blended, 2);
}

TEST(SurvivesTracing, OnlyFlatPaintDoes) {
  EXPECT_TRUE(SurvivesTracing(Flag(), {}));
  Picture shaded = Flag();
  for (int x = 0; x < shaded.cols; ++x) {
    shaded.col(x) -= cv::Scalar(x / 2.0, x / 2.0, x / 2.0, 0);
  }
  EXPECT_FALSE(SurvivesTracing(shaded, {}));
  EXPECT_FALSE(SurvivesTracing(
      FlatArt({80, 80}).Disc({40, 40}, 30, kSlate).Painted(/*tooth=*/12), {}));
}

}  // namespace
}  // namespace gambol
