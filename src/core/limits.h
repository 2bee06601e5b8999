#pragma once

#include <cstdint>

namespace gambol {

// Inputs past these are refused from their headers, before any decoding.
constexpr int kMaxPictureSide = 32'768;  // Pixels.
constexpr std::int64_t kMaxPicturePixels = 100'000'000;
constexpr int kMaxClipSide = 4'096;  // Pixels.
constexpr int kMaxClipFrames = 3'600;
constexpr std::uintmax_t kMaxJsonBytes = 16 << 20;
constexpr int kMaxJsonDepth = 64;

}  // namespace gambol
