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
  std::vector<std::int32_t> brush(kBrushSide * kBrushSide);
  for (std::int32_t& texel : brush) texel = static_cast<int>(random() % 65'536);
  // Grey paint, on a brush that runs dry from the right of a box to its left.
  const cv::Size size(37, 5);
  std::vector<Corner> corners;
  for (const Vec2 at : {Vec2{0, 0}, {37, 0}, {0, 5}, {37, 5}}) {
    corners.push_back({at, at, {200, 200, 200}, 255, at.x / 37});
  }
  const std::vector<std::uint32_t> indices{0, 1, 2, 1, 2, 3};
  OnEachTarget([&] {
    Premultiplied canvas = BlankCanvas(size);
    PaintBrushwork(corners, indices, brush, canvas);
    for (int y = 0; y < size.height; ++y) {
      for (int x = 0; x < size.width; ++x) {
        const auto toned = [](int at) {
          return static_cast<int>((at + 0.5) * kToneScale);
        };
        const double tone =
            (brush[toned(y) * kBrushSide + toned(x)] & 255) / 255.0;
        const double tooth = (brush[y * kBrushSide + x] >> 8) / 255.0;
        const double cover =
            std::clamp(((x + 0.5) / 37 * 1.25 - tooth) * 4, 0.0, 1.0);
        const double paint =
            200 + (tone - 0.5) * kToneDepth * (200 + 255 * kToneFloor);
        ASSERT_NEAR(canvas.pixels(y, x)[1], cover * paint, 0.6)
            << x << ", " << y;
      }
    }
  });
}

}  // namespace gambol
