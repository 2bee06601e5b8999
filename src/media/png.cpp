#include "media/png.h"

#include <libdeflate.h>

#include <memory>

namespace gambol {
namespace {

constexpr char kFilterUp = 2;

std::string BigEndian(std::uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16),
          static_cast<char>(value >> 8), static_cast<char>(value)};
}

std::string Chunk(const std::string& type, const std::string& data) {
  const std::string body = type + data;
  return BigEndian(data.size()) + body +
         BigEndian(libdeflate_crc32(0, body.data(), body.size()));
}

}  // namespace

std::string EncodePng(const Picture& picture) {
  const std::size_t width = picture.cols * sizeof(cv::Vec4b);
  std::string rows((width + 1) * picture.rows, kFilterUp);
  for (int y = 0; y < picture.rows; ++y) {
    char* out = &rows[y * (width + 1) + 1];
    const uchar* row = picture.ptr(y);
    const uchar* above = y > 0 ? picture.ptr(y - 1) : nullptr;
    for (std::size_t x = 0; x < width; ++x) {
      out[x] = static_cast<char>(row[x] - (above ? above[x] : 0));
    }
  }
  const std::unique_ptr<libdeflate_compressor,
                        decltype(&libdeflate_free_compressor)>
      compressor(libdeflate_alloc_compressor(1), libdeflate_free_compressor);
  std::string packed(
      libdeflate_zlib_compress_bound(compressor.get(), rows.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor.get(), rows.data(),
                                         rows.size(), packed.data(),
                                         packed.size()));
  return "\x89PNG\r\n\x1a\n" +
         Chunk("IHDR", BigEndian(picture.cols) + BigEndian(picture.rows) +
                           std::string{8, 6, 0, 0, 0}) +
         Chunk("IDAT", packed) + Chunk("IEND", "");
}

}  // namespace gambol
