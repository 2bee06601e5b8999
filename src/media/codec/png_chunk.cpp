#include "media/codec/png_chunk.h"

#include <libdeflate.h>

#include <algorithm>

#include "media/codec/bit_writer.h"

namespace gambol {
namespace {

constexpr std::size_t kFraming = 12;  // Bytes of length, type and checksum.

}  // namespace

std::string BigEndian(std::uint32_t value) {
  std::string bytes = LittleEndian(value, 4);
  std::ranges::reverse(bytes);
  return bytes;
}

std::string PngChunk(std::string_view type, std::string_view data) {
  std::string chunk = BigEndian(data.size());
  chunk.reserve(data.size() + kFraming);
  chunk.append(type).append(data);
  chunk += BigEndian(libdeflate_crc32(0, chunk.data() + 4, chunk.size() - 4));
  return chunk;
}

std::string PngHeader(int width, int height) {
  const std::string rgba_8_bits = {8, 6, 0, 0, 0};
  return std::string(kPngSignature) +
         PngChunk("IHDR", BigEndian(width) + BigEndian(height) + rgba_8_bits);
}

std::string PngContents(std::string_view png, std::string_view type) {
  std::string data;
  for (png.remove_prefix(kPngSignature.size()); png.size() >= kFraming;) {
    std::size_t length = 0;
    for (const unsigned char byte : png.substr(0, 4)) {
      length = length << 8 | byte;
    }
    if (png.substr(4, 4) == type) data += png.substr(8, length);
    png.remove_prefix(std::min(length + kFraming, png.size()));
  }
  return data;
}

}  // namespace gambol
