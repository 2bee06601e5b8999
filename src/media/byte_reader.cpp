#include "media/byte_reader.h"

#include <libdeflate.h>

#include "media/libav.h"

namespace gambol {

std::string_view ByteReader::Bytes(std::uint64_t count) {
  Require(count <= bytes_.size());
  const std::string_view taken = bytes_.substr(0, count);
  bytes_.remove_prefix(count);
  return taken;
}

std::uint64_t ByteReader::Unsigned(int bytes) {
  const std::string_view digits = Bytes(bytes);
  std::uint64_t value = 0;
  for (int i = 0; i < bytes; ++i) {
    const int at = order_ == std::endian::big ? i : bytes - 1 - i;
    value = value << 8 | static_cast<std::uint8_t>(digits[at]);
  }
  return value;
}

void ByteReader::Inflate(std::span<std::uint8_t> out) const {
  libdeflate_decompressor* inflater = libdeflate_alloc_decompressor();
  const libdeflate_result result = libdeflate_zlib_decompress(
      inflater, bytes_.data(), bytes_.size(), out.data(), out.size(), nullptr);
  libdeflate_free_decompressor(inflater);
  Require(result == LIBDEFLATE_SUCCESS);
}

void ByteReader::Require(bool is_sound) const {
  if (!is_sound) RefuseDamaged(*file_);
}

}  // namespace gambol
