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

// A blow lands at this event, and goes on landing until the next key.
constexpr std::string_view kHitEvent = "hit";
// The event at which an action waits for as long as a game holds it.
constexpr std::string_view kHoldEvent = "hold";

// Built-in keys fall on whole frames at 24 a second, so that each is seen.
constexpr float Frames(int frame) { return static_cast<float>(frame) / 24; }

// A move made of key poses. It sets out from standing, unless it has a key at
// 0.
struct Action {
  std::string name;
  std::vector<Key> keys;  // In order of time; the last is after 0.
  bool loops = false;
  bool over_walk =
      false;         // If so, it leaves the legs of a moving figure alone.
  float ascent = 0;  // Leg lengths that a game should lift it by in a loop.

  [[nodiscard]] float seconds() const { return keys.back().seconds; }
};

// Holds the last key once it is past.
[[nodiscard]] Gesture GestureAt(const Action& action, float seconds) noexcept;

// Whether the last key is standing still, so that idle can follow.
[[nodiscard]] bool EndsStanding(const Action& action) noexcept;

}  // namespace gambol
