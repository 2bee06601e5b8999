#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gambol {

constexpr std::string_view kPngSignature = "\x89PNG\r\n\x1a\n";

[[nodiscard]] std::string BigEndian(std::uint32_t value);

[[nodiscard]] std::string PngChunk(std::string_view type,
                                   std::string_view data);

// The signature and the IHDR chunk, for 8-bit RGBA.
[[nodiscard]] std::string PngHeader(int width, int height);

// The contents of a PNG's chunks of that type, joined.
[[nodiscard]] std::string PngContents(std::string_view png,
                                      std::string_view type);

}  // namespace gambol
