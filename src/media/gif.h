#pragma once

#include <string>
#include <string_view>

#include "media/flipbook.h"

namespace gambol {

// Frames a second. Browsers slow down any delay under two hundredths.
constexpr double kMaxGifFps = 50;

// Alpha is cut at kSolidAlpha, and each frame clears the one before.
[[nodiscard]] std::string EncodeGif(const Flipbook& flipbook);

// What EncodeGif gave, changed to stop on its last frame.
[[nodiscard]] std::string GifPlayedOnce(std::string gif);

// Walks the file's blocks; no frames if they do not end in its trailer.
[[nodiscard]] FlipbookFacts InspectGif(std::string_view bytes);

}  // namespace gambol
