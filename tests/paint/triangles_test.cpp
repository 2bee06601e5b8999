#include "paint/triangles.h"

#include <gtest/gtest.h>

#include <random>

#include "image/premultiply.h"
#include "support/read_back.h"
#include "support/simd.h"

namespace gambol {
namespace {

TEST(PaintTriangles, SamplesAndCompositesAsPlainArithmeticDoes) {
  Picture noise(40, 40);
  cv::RNG(1).fill(noise, cv::RNG::UNIFORM, 0, 256);
  const Premultiplied texture = Premultiply(noise);
  const auto texel_at = [](Vec2 point) {
    return Rotated(point, 0.3F) * 0.7F + Vec2{12, 3};
  };
  const std::vector<Vec2> positions{{-5, -5}, {200, -5}, {-5, 200}};
  const std::vector<Vec2> texels{texel_at(positions[0]), texel_at(positions[1]),
                                 texel_at(positions[2])};
  const std::vector<std::uint32_t> indices{0, 1, 2};
  const cv::Vec4f under(40, 80, 20, 200);

  cv::Mat4b expected(21, 29);  // Odd, so that every vector has a ragged end.
  for (int y = 0; y < expected.rows; ++y) {
    for (int x = 0; x < expected.cols; ++x) {
      const Vec2 at = texel_at({static_cast<float>(x) + 0.5F,
                                static_cast<float>(y) + 0.5F}) -
                      Vec2{0.5F, 0.5F};
      cv::Vec4f sample;
      for (const int row : {cvFloor(at.y), cvFloor(at.y) + 1}) {
        for (const int column : {cvFloor(at.x), cvFloor(at.x) + 1}) {
          sample += cv::Vec4f(texture.pixels(row, column)) *
                    (1 - std::abs(at.x - static_cast<float>(column))) *
                    (1 - std::abs(at.y - static_cast<float>(row)));
        }
      }
      expected(y, x) = sample + under * (1 - sample[kAlpha] / 255);
    }
  }
  OnEachTarget([&] {
    Premultiplied canvas = BlankCanvas(expected.size());
    canvas.pixels.setTo(under);
    PaintTriangles({positions, texels, indices}, texture, Filter::kBilinear,
                   canvas);
    EXPECT_LE(WorstDifference(canvas.pixels, expected), 2);
  });
}

TEST(PaintTriangles, PaintsEachPixelOfAMeshExactlyOnce) {
  constexpr std::uint32_t kSide = 12;
  std::mt19937 random(4);
  std::vector<Vec2> positions;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t i = 0; i < kSide * kSide; ++i) {
    // In halves, so that many edges pass exactly through pixel centres.
    const auto place = [&](std::uint32_t cell) {
      return static_cast<float>(14 * cell + random() % 6) / 2 - 5;
    };
    positions.push_back({place(i % kSide), place(i / kSide)});
    if (i % kSide > 0 && i >= kSide) {
      indices.insert(indices.end(),
                     {i, i - 1, i - kSide, i - 1, i - kSide, i - kSide - 1});
    }
  }
  const Premultiplied veil{cv::Mat4b(2, 2, cv::Vec4b(50, 50, 50, 100))};
  OnEachTarget([&] {
    Premultiplied canvas = BlankCanvas({67, 67});
    PaintTriangles({positions, positions, indices}, veil, Filter::kNearest,
                   canvas);
    EXPECT_EQ(
        WorstDifference(canvas.pixels, cv::Mat4b(67, 67, veil.pixels(0, 0))),
        0);
  });
}

}  // namespace
}  // namespace gambol
