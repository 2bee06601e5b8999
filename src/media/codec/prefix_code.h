#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "media/codec/bit_writer.h"

namespace gambol {

// Bits. Both formats allow 15; at 14 a pixel's four codes fit in one write.
constexpr int kMaxCodeLength = BitWriter::kMaxBits / 4;

struct Codeword {
  std::uint16_t bits = 0;    // In the order they are written.
  std::uint16_t length = 0;  // 0 for a symbol that never occurs.
};

// A canonical Huffman code (RFC 1951, 3.2.2), indexed by symbol.
using PrefixCode = std::vector<Codeword>;

// The code is always complete, so it has at least two codewords.
[[nodiscard]] PrefixCode BuildPrefixCode(std::span<const std::uint32_t> counts,
                                         int max_length = kMaxCodeLength);

inline void Put(BitWriter& writer, Codeword word) {
  writer.Put(word.bits, word.length);
}

// Deflate and WebP both describe a code by its lengths, themselves in a
// prefix code whose own 19 lengths are listed in a fixed order.
class LengthCode {
 public:
  static constexpr int kSymbols = 19;
  using Order = std::array<int, kSymbols>;

  explicit LengthCode(const PrefixCode& described);

  void PutOwnLengths(BitWriter& writer, const Order& order) const;
  void PutLengthsOf(BitWriter& writer, const PrefixCode& described) const;

 private:
  PrefixCode code_;
};

// A number as both formats split it: a symbol for its size and its leading
// bits, then the remaining bits as they are.
struct SplitNumber {
  int symbol = 0;
  unsigned extra = 0;
  unsigned extra_bits = 0;
};

// `kept_bits` of those after the leading one go into the symbol.
[[nodiscard]] inline SplitNumber Split(unsigned value, int kept_bits) {
  const unsigned dropped =
      std::max<int>(std::bit_width(value) - 1 - kept_bits, 0);
  return {static_cast<int>((dropped << kept_bits) + (value >> dropped)),
          value & ((1U << dropped) - 1), dropped};
}

}  // namespace gambol
