#pragma once

#include <cstdint>

#include "puppet/vec2.h"

namespace gambol {

// How a hand strays from the line that it means to cut: a smooth displacement,
// at most 1 long, that turns about once in a `wavelength`. It depends only on
// the place, so a closed outline stays closed and a shared edge stays shared.
[[nodiscard]] inline Vec2 Wobble(Vec2 point, float wavelength,
                                 std::uint32_t seed) noexcept {
  // Waves at odd angles and of unrelated lengths never fall into a pattern.
  constexpr float kGoldenAngle = 2.399963F;
  constexpr float kShortening = 1.37F;
  constexpr int kWaves = 5;
  Vec2 sum;
  float total = 0;
  float frequency = kPi / wavelength;
  float angle = static_cast<float>(seed % 1024) * kGoldenAngle;
  for (int wave = 0; wave < kWaves; ++wave) {
    const Vec2 along = Rotated({1, 0}, angle);
    // Across the wave's path, so that an edge along that path wanders.
    sum += Perpendicular(along) *
           (std::sin(frequency * Dot(point, along) + 7 * angle) / frequency);
    total += 1 / frequency;
    frequency *= kShortening;
    angle += kGoldenAngle;
  }
  return sum / total;
}

}  // namespace gambol
