#include "paint/brushwork.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

#include "paint/triangles.h"
#include "support/simd.h"
#include "world/brush.h"

namespace gambol {

TEST(PaintBrushwork, CoversAndTonesAsTheBrushIsDefined) {
  std::mt19937 random(3);
  std::vector<std::uint8_t> brush(2 * kBrushSide * kBrushSide);
  for (std::uint8_t& byte : brush) byte = random() % 256;
  // Grey paint, on a brush that runs dry from the right of a box to its left,
  // and then on a full one.
  const cv::Size size(37, 21);
  for (const float least_load : {0.0F, 1.0F}) {
    std::vector<Corner> corners;
    for (const Vec2 at : {Vec2{0, 0}, {37, 0}, {0, 21}, {37, 21}}) {
      corners.push_back({at, at, {200, 200, 200}, 255, least_load + at.x / 37});
    }
    const std::vector<std::uint32_t> indices{0, 1, 2, 1, 2, 3};
    OnEachTarget([&] {
      Premultiplied canvas = BlankCanvas({size.height, size.width});
      PaintBrushwork(corners, indices, BrushColumns(brush), canvas);
      for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
          const auto toned = [](int at) {
            return static_cast<int>((at + 0.5) * kToneScale);
          };
          const double tone =
              brush[2 * (toned(y) * kBrushSide + toned(x))] / 255.0;
          const double tooth = brush[2 * (y * kBrushSide + x) + 1] / 255.0;
          const double cover = std::clamp(
              ((least_load + (x + 0.5) / 37) * 1.25 - tooth) * 4, 0.0, 1.0);
          const double paint =
              200 + (tone - 0.5) * kToneDepth * (200 + 255 * kToneFloor);
          ASSERT_NEAR(canvas.pixels(x, y)[1], cover * paint, 0.6)
              << x << ", " << y;
        }
      }
    });
  }
}

// Upright brushing is sampled in a way of its own, and here runs off the brush.
TEST(PaintBrushwork, WrapsTheBrushWhetherItLiesUprightOrAcross) {
  std::vector<std::uint8_t> brush(2 * kBrushSide * kBrushSide);
  cv::RNG(5).fill(brush, cv::RNG::UNIFORM, 0, 256);
  const cv::Size size(19, 43);
  for (const bool across : {false, true}) {
    const auto texel = [&](Vec2 at) {
      return (across ? Transposed(at) : at) - Vec2{9, 20};
    };
    std::vector<Corner> corners;
    for (const Vec2 at : {Vec2{0, 0}, {19, 0}, {0, 43}, {19, 43}}) {
      corners.push_back({at, texel(at) / (3 * kToneScale), {100, 100, 100}});
    }
    const std::vector<std::uint32_t> indices{0, 1, 2, 1, 2, 3};
    OnEachTarget([&] {
      Premultiplied canvas = BlankCanvas({size.height, size.width});
      PaintBrushwork(corners, indices, BrushColumns(brush), canvas);
      for (auto at = canvas.pixels.begin(); at != canvas.pixels.end(); ++at) {
        const Vec2 place = texel(Transposed(Vec2{
            static_cast<float>(at.pos().x), static_cast<float>(at.pos().y)}));
        const auto wrapped = [](float side) {
          return cvFloor((side + 0.5F) / 3) & (kBrushSide - 1);
        };
        const double tone =
            brush[2 * (wrapped(place.y) * kBrushSide + wrapped(place.x))] /
            255.0;
        ASSERT_NEAR((*at)[0],
                    100 + (tone - 0.5) * kToneDepth * (100 + 255 * kToneFloor),
                    0.6);
      }
    });
  }
}

}  // namespace gambol
