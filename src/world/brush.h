#pragma once

#include <cstdint>
#include <vector>

namespace gambol {

// What makes a fill look brushed. A pixel of paint at brush texel t gets
//
//   colour + (tone(t * kToneScale) - 1/2) * kToneDepth * (colour + kToneFloor)
//
// and covers by clamp((load * 1.25 - tooth(t)) * 4, 0, 1), all from 0 to 1.
// web/world/shaders.ts does the same.
constexpr int kBrushSide = 512;
constexpr float kToneScale = 0.43F;
constexpr float kToneDepth = 0.13F;
constexpr float kToneFloor = 0.25F;

// A square that repeats with no seam: tone and then tooth for each texel, in
// rows. The marks of the bristles run along x.
[[nodiscard]] std::vector<std::uint8_t> PaintBrush();

}  // namespace gambol
