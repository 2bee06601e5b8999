#include "media/codec/lzw.h"

#include <array>
#include <bit>

#include "media/codec/bit_writer.h"

namespace gambol {
namespace {

constexpr int kIndexBits = 8;
constexpr unsigned kClear = 1 << kIndexBits;
constexpr unsigned kEnd = kClear + 1;
constexpr int kCodeBits = 12;
constexpr unsigned kCodes = 1 << kCodeBits;
constexpr int kSlotBits = 14;  // A quarter full at most, so few strings clash.
constexpr std::size_t kBlockBytes = 255;

// The strings that have codes. One whose slot is taken by a later string is
// forgotten, which costs a little size and saves all probing.
class Dictionary {
 public:
  // Takes the longest known string from the front of `rest`, learns that
  // string followed by the next index, and returns its code.
  unsigned Take(const std::uint8_t*& rest, const std::uint8_t* end) {
    unsigned code = *rest++;
    if (code == 0) {
      const std::size_t zeros =
          CountZeros(rest, std::min<std::size_t>(end - rest, most_zeros_));
      rest += zeros;
      code = zero_runs_[zeros];
      if (rest != end && *rest == 0) {
        zero_runs_[++most_zeros_] = next_code_++;
        return code;
      }
    }
    for (; rest != end; ++rest) {
      const unsigned key = code << kIndexBits | *rest;
      std::uint32_t& slot =
          slots_[(code << 2 ^ Scatter(*rest)) % slots_.size()];
      if (slot >> kCodeBits != key) {
        slot = key << kCodeBits | next_code_;
        break;
      }
      code = slot % kCodes;
    }
    ++next_code_;
    return code;
  }

  // Of the next code written.
  [[nodiscard]] unsigned width() const {
    return std::bit_width(next_code_ - 1);
  }
  [[nodiscard]] bool full() const { return next_code_ == kCodes; }

  void Clear() {
    slots_.fill(0);  // The key of "0, 0", which is never looked up here.
    most_zeros_ = 0;
    next_code_ = kEnd + 1;
  }

 private:
  static unsigned Scatter(unsigned index) {
    return index * 0x9e3779b1 >> (32 - kSlotBits);
  }

  static std::size_t CountZeros(const std::uint8_t* bytes, std::size_t most) {
    std::size_t count = 0;
    for (std::uint64_t word = 0; count + sizeof word <= most;
         count += sizeof word) {
      std::memcpy(&word, bytes + count, sizeof word);
      if (word != 0) return count + std::countr_zero(word) / 8;
    }
    while (count < most && bytes[count] == 0) ++count;
    return count;
  }

  std::array<std::uint32_t, 1 << kSlotBits> slots_{};  // A key above its code.
  std::array<std::uint16_t, kCodes> zero_runs_{};      // By length less one.
  std::size_t most_zeros_ = 0;
  unsigned next_code_ = kEnd + 1;
};

}  // namespace

std::string CompressLzw(std::span<const std::uint8_t> indices) {
  BitBuffer buffer(2 * indices.size() + 4);
  BitWriter writer = buffer.Writer();
  Dictionary dictionary;
  writer.Put(kClear, dictionary.width());
  const std::uint8_t* rest = indices.data();
  const std::uint8_t* end = rest + indices.size();
  while (rest != end) {
    const unsigned width = dictionary.width();
    writer.Put(dictionary.Take(rest, end), width);
    if (dictionary.full()) {
      writer.Put(kClear, kCodeBits);
      dictionary.Clear();
    }
  }
  writer.Put(kEnd, dictionary.width());

  const std::string_view stream = buffer.Written(writer);
  std::string data(1, kIndexBits);
  data.reserve(stream.size() + stream.size() / kBlockBytes + 3);
  for (std::size_t at = 0; at < stream.size(); at += kBlockBytes) {
    const std::string_view block = stream.substr(at, kBlockBytes);
    data += static_cast<char>(block.size());
    data += block;
  }
  data += '\0';
  return data;
}

}  // namespace gambol
