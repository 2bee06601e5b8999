#include "world/brush.h"

#include <array>

#include "puppet/vec2.h"
#include "world/chance.h"

namespace gambol {
namespace {

constexpr int kTexels = kBrushSide * kBrushSide;

// Overlapping strokes, each a row of bristles that leave their own traces and
// give out one by one.
std::vector<float> Strokes(int count, float length, float width,
                           Chance& chance) {
  std::vector<float> sheet(kTexels, 0.5F);
  for (int stroke = 0; stroke < count; ++stroke) {
    const int left = chance.Below(kBrushSide);
    const int top = kBrushSide + chance.Below(kBrushSide);
    const float slant = chance.About(-0.05F, 0.16F);
    const float curve = chance.About(0, 0.2F) / length;
    const float tone = chance.About(0.5F, 0.36F);
    const float reach = length * chance.Between(0.5F, 1.5F);
    const auto bristles = static_cast<int>(width * chance.Between(0.5F, 1.5F));
    for (int bristle = 0; bristle < bristles; ++bristle) {
      const float trace = chance.About(tone, 0.16F);
      const float end = reach * chance.Between(0.75F, 1);
      for (int step = chance.Below(6); step < end; ++step) {
        const auto along = static_cast<float>(step);
        const int y =
            top + bristle + static_cast<int>(along * (slant + curve * along));
        float& under =
            sheet[y % kBrushSide * kBrushSide + (left + step) % kBrushSide];
        under += (trace - under) * 0.8F * (1 - along * along / (end * end));
      }
    }
  }
  return sheet;
}

}  // namespace

std::vector<std::uint8_t> PaintBrush() {
  Chance chance(7);
  const std::vector<float> tone = Strokes(420, 120, 15, chance);
  const std::vector<float> drag = Strokes(700, 90, 11, chance);
  std::vector<std::uint8_t> brush(2 * kTexels);
  std::array<int, 257> below{};
  for (int texel = 0; texel < kTexels; ++texel) {
    const auto tooth = static_cast<std::uint8_t>(
        255 * (0.66F * drag[texel] + 0.34F * chance.Between(0, 1)));
    brush[2 * texel] =
        static_cast<std::uint8_t>(255 * std::clamp(tone[texel], 0.0F, 1.0F));
    brush[2 * texel + 1] = tooth;
    ++below[tooth + 1];
  }
  // Spread evenly, so that a brush half loaded covers half the paper.
  for (std::size_t level = 1; level < below.size(); ++level) {
    below[level] += below[level - 1];
  }
  for (int texel = 0; texel < kTexels; ++texel) {
    brush[2 * texel + 1] = 255 * below[brush[2 * texel + 1]] / kTexels;
  }
  return brush;
}

}  // namespace gambol
