#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "puppet/gesture.h"

namespace gambol {

// How a key is reached: slow at both ends, gathering speed, losing it, or even.
enum class Ease : std::uint8_t { kSmooth, kIn, kOut, kLinear };
constexpr std::array<std::string_view, 4> kEaseNames{"smooth", "in", "out",
                                                     "linear"};

struct Key {
  float seconds = 0;  // Since the action began.
  Ease ease = Ease::kSmooth;
  Gesture gesture;
  std::string event;  // "hit", if something happens here.
};

// A move that is played once, as key poses. It sets out from standing.
struct Action {
  std::string name;
  std::vector<Key> keys;  // In order of time; at least one.

  [[nodiscard]] float seconds() const { return keys.back().seconds; }
};

// Holds the last key once it is past.
[[nodiscard]] Gesture GestureAt(const Action& action, float seconds) noexcept;

// Whether the last key is standing still, so that idle can follow.
[[nodiscard]] bool EndsStanding(const Action& action) noexcept;

}  // namespace gambol
