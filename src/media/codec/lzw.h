#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace gambol {

// A GIF image's data: the code size, then its LZW stream in blocks. Runs of
// index 0 are passed over quickly.
[[nodiscard]] std::string CompressLzw(std::span<const std::uint8_t> indices);

}  // namespace gambol
