#pragma once

#include <cstddef>
#include <span>
#include <string>

namespace gambol {

// Several pieces of bytes as one reply. Each follows its length, which is four
// bytes with the lowest first.
struct Parcel {
  std::string bytes;

  template <class Item>
  void Add(std::span<const Item> piece) {
    const std::size_t size = piece.size_bytes();
    for (int shift = 0; shift < 32; shift += 8) {
      bytes += static_cast<char>(size >> shift);
    }
    bytes.append(reinterpret_cast<const char*>(piece.data()), size);
  }
};

}  // namespace gambol
