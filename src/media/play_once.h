#pragma once

#include <string>

namespace gambol {

// What EncodeGif or EncodeWebp gave, changed to stop on its last frame.
[[nodiscard]] std::string GifPlayedOnce(std::string gif);
[[nodiscard]] std::string WebpPlayedOnce(std::string webp);

}  // namespace gambol
