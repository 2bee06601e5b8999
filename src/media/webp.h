#pragma once

#include <string>
#include <string_view>

#include "media/flipbook.h"

namespace gambol {

constexpr int kMaxWebpSide = 16'383;  // Pixels.

// A lossless animation.
[[nodiscard]] std::string EncodeWebp(const Flipbook& flipbook);

// What EncodeWebp gave, changed to stop on its last frame.
[[nodiscard]] std::string WebpPlayedOnce(std::string webp);

// As libwebp reads them; no frames if the file is broken.
[[nodiscard]] FlipbookFacts InspectWebp(std::string_view bytes);

}  // namespace gambol
