#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "puppet/vec2.h"

namespace gambol {

// The runtime's files: little-endian, with no padding, and a count before each
// list. A struct is read and written by its own `Fields(io, value)`, which
// calls `io` with its members.

static_assert(std::endian::native == std::endian::little);

template <class Value>
concept Scalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

void Fields(auto& io, Vec2& v) { io(v.x, v.y); }

struct FieldWriter {
  std::string bytes;

  void operator()(auto&... values) { (Write(values), ...); }

  template <class Value>
  void Write(Value& value) {
    if constexpr (Scalar<Value>) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::ranges::range<Value>) {
      auto count = static_cast<std::uint32_t>(value.size());
      Write(count);
      for (auto& item : value) Write(item);
    } else {
      Fields(*this, value);
    }
  }
};

struct FieldReader {
  std::string_view bytes;
  bool sound = true;

  void operator()(auto&... values) { (Read(values), ...); }

  void Read(bool& value) {
    std::uint8_t byte = 0;
    Read(byte);
    value = byte != 0;
  }

  template <class Value>
  void Read(Value& value) {
    if constexpr (Scalar<Value>) {
      sound = sound && bytes.size() >= sizeof value;
      if (!sound) return;
      bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
      bytes.remove_prefix(sizeof value);
      if constexpr (std::is_floating_point_v<Value>) {
        sound = std::abs(value) < 1e6F;
      }
    } else if constexpr (std::ranges::range<Value>) {
      std::uint32_t count = 0;
      Read(count);
      // Grown as it is read, so that a false count cannot claim memory.
      for (std::uint32_t i = 0; sound && i < count; ++i) {
        value.push_back({});
        Read(value.back());
      }
    } else {
      Fields(*this, value);
    }
  }
};

bool IsIndex(auto index, const auto& list) {
  return static_cast<std::size_t>(index) < list.size();
}

}  // namespace gambol
