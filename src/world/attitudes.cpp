#include "world/attitudes.h"

#include "puppet/vec2.h"

namespace gambol {
namespace {

// A held gesture, and another that beats to and fro over it.
struct Hold {
  Gesture held;
  Gesture beat;
  float hertz = 0;
};

// clang-format off
constexpr std::array<Hold, kAttitudeNames.size()> kHolds{{
    {},
    {{.forward = 0.03F, .lean = 7, .nod = 4, .strike = 1, .aim = 78, .cock = 12,
      .blade = 90}, {.aim = 3, .blade = 9}, 1.6F},
    {{.lean = 5, .nod = -6, .strike = 1, .aim = 100, .cock = 2, .blade = 100},
     {.lean = 1, .aim = 4}, 1.8F},
    {{.crouch = 0.06F, .lean = 11, .nod = 14, .strike = 1, .aim = 40,
      .cock = 6, .blade = -25}, {.aim = 3, .blade = 5}, 0.8F},
    {{.lean = -3, .nod = -5, .strike = 1, .aim = 80, .cock = 10, .blade = 135},
     {.nod = 5, .aim = 3}, 0.5F},
    {{.crouch = 0.1F, .lean = 9, .nod = -8, .strike = 1, .aim = 70, .cock = 22,
      .blade = 92}, {.aim = 4}, 0.9F},
    {{.crouch = 0.16F, .lean = 17, .nod = 18, .arms = -12}, {.nod = 5}, 1.2F},
    {{.lean = -6, .squash = -0.03F, .nod = -30, .fold = -0.8F}, {.nod = 5}, 0.6F},
    {{.lean = -10, .squash = -0.04F, .nod = -16, .arms = 50},
     {.crouch = 0.03F, .lean = 6}, 0.35F},
    {{.lean = 3, .arms = 14}, {.lean = 3, .nod = 16, .arms = 14}, 2.2F},
    {{.lean = -7, .squash = -0.04F, .nod = -16, .arms = 30, .talk = 1},
     {.squash = 0.015F, .nod = 3, .arms = 8}, 1.1F},
    {{.nod = -4, .strike = 1, .aim = 135, .cock = 25, .blade = 170},
     {.cock = 20}, 2},
    {{.crouch = 0.3F, .squash = 0.06F, .nod = 14, .arms = -10, .blink = 1,
      .fold = 1}},
}};
// clang-format on

}  // namespace

Gesture GestureOf(Attitude attitude, float seconds) noexcept {
  const Hold& hold = kHolds[static_cast<std::size_t>(attitude)];
  return Layered(hold.held, hold.beat,
                 std::sin(2 * kPi * hold.hertz * seconds));
}

}  // namespace gambol
