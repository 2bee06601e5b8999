#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <memory>
#include <string>
#include <string_view>

namespace gambol {

static_assert(std::endian::native == std::endian::little,
              "the encoders store bits and pixels a word at a time");

// The lowest `count` bytes of `value`, least significant first.
[[nodiscard]] inline std::string LittleEndian(std::uint32_t value, int count) {
  return {reinterpret_cast<const char*>(&value),
          static_cast<std::size_t>(count)};
}

// Packs bits from the low end of each byte, as deflate, WebP and GIF all do.
// It is a cursor into a BitBuffer: a hot loop works on a local copy, which
// stays in registers.
class BitWriter {
 public:
  static constexpr int kMaxBits = 56;  // In one Put.

  explicit BitWriter(char* start) : next_(start) {}

  void Put(std::uint64_t bits, unsigned count) {
    pending_ |= bits << filled_;
    filled_ += count;
    std::memcpy(next_, &pending_, sizeof pending_);
    next_ += filled_ / 8;
    pending_ >>= filled_ & ~7U;
    filled_ %= 8;
  }

  void PadToByte() { Put(0, (8 - filled_) % 8); }

  [[nodiscard]] const char* end() const { return next_ + (filled_ > 0); }

 private:
  char* next_;
  std::uint64_t pending_ = 0;
  unsigned filled_ = 0;
};

// Room for a stream whose greatest length is known.
class BitBuffer {
 public:
  explicit BitBuffer(std::size_t max_bytes)
      : bytes_(std::make_unique_for_overwrite<char[]>(max_bytes +
                                                      sizeof(std::uint64_t))) {}

  [[nodiscard]] BitWriter Writer() { return BitWriter(bytes_.get()); }

  [[nodiscard]] std::string_view Written(const BitWriter& writer) const {
    return {bytes_.get(), writer.end()};
  }

 private:
  std::unique_ptr<char[]> bytes_;
};

}  // namespace gambol
