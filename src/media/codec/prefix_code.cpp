#include "media/codec/prefix_code.h"

#include <algorithm>
#include <numeric>

namespace gambol {
namespace {

constexpr int kMaxLengthCodeLength = 7;  // Its lengths are written in 3 bits.

// Huffman's code lengths for ascending weights, by the two-queue method.
std::vector<int> HuffmanLengths(std::vector<std::uint64_t> weights) {
  const std::size_t leaves = weights.size();
  const std::size_t nodes = 2 * leaves - 1;
  weights.resize(nodes);
  std::vector<std::size_t> parents(nodes);
  std::size_t leaf = 0;
  std::size_t branch = leaves;
  for (std::size_t node = leaves; node < nodes; ++node) {
    for (int side = 0; side < 2; ++side) {
      const bool take_leaf =
          leaf < leaves && (branch == node || weights[leaf] <= weights[branch]);
      const std::size_t child = take_leaf ? leaf++ : branch++;
      parents[child] = node;
      weights[node] += weights[child];
    }
  }
  std::vector<int> depths(nodes);
  for (std::size_t node = nodes - 1; node-- > 0;) {
    depths[node] = depths[parents[node]] + 1;
  }
  depths.resize(leaves);
  return depths;
}

// Rare symbols are counted as ever less rare until the tree is shallow enough.
std::vector<int> LimitedLengths(std::vector<std::uint64_t> weights,
                                int max_length) {
  const std::uint64_t total = std::reduce(weights.begin(), weights.end());
  for (std::uint64_t least = (total >> max_length) + 1;; least *= 2) {
    for (std::uint64_t& weight : weights) weight = std::max(weight, least);
    std::vector<int> lengths = HuffmanLengths(weights);
    if (std::ranges::max(lengths) <= max_length) return lengths;
  }
}

void AssignCanonicalBits(PrefixCode& code) {
  std::array<unsigned, kMaxCodeLength + 2> next{};
  for (const Codeword& word : code) {
    if (word.length > 0) next[word.length + 1] += 2;
  }
  for (int length = 1; length <= kMaxCodeLength; ++length) {
    next[length] += 2 * next[length - 1];
  }
  for (Codeword& word : code) {
    if (word.length == 0) continue;
    const unsigned value = next[word.length]++;
    for (int bit = 0; bit < word.length; ++bit) {
      word.bits = word.bits << 1 | (value >> bit & 1);
    }
  }
}

}  // namespace

PrefixCode BuildPrefixCode(std::span<const std::uint32_t> counts,
                           int max_length) {
  constexpr int kSymbolBits = 16;
  std::vector<std::uint64_t> used;  // A count above its symbol, for sorting.
  for (std::size_t symbol = 0; symbol < counts.size(); ++symbol) {
    if (counts[symbol] == 0) continue;
    used.push_back(std::uint64_t{counts[symbol]} << kSymbolBits | symbol);
  }
  for (std::size_t symbol = 0; used.size() < 2; ++symbol) {
    if (counts[symbol] == 0) used.push_back(symbol);
  }
  std::ranges::sort(used);
  std::vector<std::uint64_t> weights = used;
  for (std::uint64_t& weight : weights) weight >>= kSymbolBits;
  const std::vector<int> lengths = LimitedLengths(weights, max_length);

  PrefixCode code(counts.size());
  for (std::size_t i = 0; i < used.size(); ++i) {
    code[static_cast<std::uint16_t>(used[i])].length = lengths[i];
  }
  AssignCanonicalBits(code);
  return code;
}

LengthCode::LengthCode(const PrefixCode& described) {
  std::array<std::uint32_t, kSymbols> counts{};
  for (const Codeword& word : described) ++counts[word.length];
  code_ = BuildPrefixCode(counts, kMaxLengthCodeLength);
}

void LengthCode::PutOwnLengths(BitWriter& writer, const Order& order) const {
  writer.Put(kSymbols - 4, 4);
  for (const int symbol : order) writer.Put(code_[symbol].length, 3);
}

void LengthCode::PutLengthsOf(BitWriter& writer,
                              const PrefixCode& described) const {
  for (const Codeword& word : described) Put(writer, code_[word.length]);
}

}  // namespace gambol
