#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "core/files.h"

namespace gambol {

// Reads a stretch of a file from its start. Reading past its end throws the
// Error for a damaged file. The bytes and the path must outlive it.
class ByteReader {
 public:
  ByteReader(std::string_view bytes, std::endian order, const Path& file)
      : bytes_(bytes), order_(order), file_(&file) {}

  [[nodiscard]] std::string_view rest() const { return bytes_; }
  [[nodiscard]] const Path& file() const { return *file_; }

  std::string_view Bytes(std::uint64_t count);

  // The next `count` bytes, to be read apart.
  ByteReader Section(std::uint64_t count) {
    return {Bytes(count), order_, *file_};
  }

  std::uint64_t Unsigned(int bytes);
  int U8() { return static_cast<int>(Unsigned(1)); }
  int U16() { return static_cast<int>(Unsigned(2)); }
  int I16() { return static_cast<std::int16_t>(Unsigned(2)); }
  int I32() { return static_cast<std::int32_t>(Unsigned(4)); }

  // Fills `out` exactly from the rest, which is a zlib stream.
  void Inflate(std::span<std::uint8_t> out) const;

  void Require(bool is_sound) const;

 private:
  std::string_view bytes_;
  std::endian order_;
  const Path* file_;
};

}  // namespace gambol
