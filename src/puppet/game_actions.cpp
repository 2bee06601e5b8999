#include "puppet/game_actions.h"

namespace gambol::actions {
namespace {

using enum Ease;

// These read best with one key to a line.
// clang-format off

constexpr Gesture kRising{.lean = 5, .squash = -0.035F, .nod = -5,
    .airborne = 1, .tuck = 0.16F, .pedal = 0.09F, .scissor = 0.12F, .point = 32,
    .arms = 42, .elbows = 40, .stagger = -18};
constexpr Gesture kFalling{.lean = 3, .squash = -0.02F, .nod = 3,
    .airborne = 1, .tuck = 0.1F, .pedal = 0.05F, .scissor = 0.14F, .point = 18,
    .arms = 62, .elbows = 30, .stagger = -10};

// Wavers about a pose, and comes back to it.
Action Hover(const char* name, const Gesture& pose, const Gesture& waver) {
  return {.name = name, .keys = {
      {0, kLinear, pose},
      {Frames(3), kOut, Layered(pose, waver, 1)},
      {Frames(9), kSmooth, Layered(pose, waver, -1)},
      {Frames(12), kIn, pose},
  }, .loops = true};
}

// Alternate limbs pull at an even pace while the others reach for a new hold.
// `pull` is half a stroke, and `reach` what is added in the middle of one.
Action Climb(const Gesture& pose, const Gesture& pull, const Gesture& reach,
             float stroke) {
  return {.name = "climb", .keys = {
      {0, kLinear, Layered(pose, pull, 1)},
      {Frames(5), kLinear, Layered(pose, reach, -1)},
      {Frames(10), kLinear, Layered(pose, pull, -1)},
      {Frames(15), kLinear, Layered(pose, reach, 1)},
      {Frames(20), kLinear, Layered(pose, pull, 1)},
  }, .loops = true, .ascent = 2 * stroke};
}

// Takes up a pose, swings twice each way about it, and lets it go.
Action Greet(const Gesture& pose, const Gesture& swing, bool over_walk) {
  return {.name = "wave", .keys = {
      {Frames(6), kSmooth, Layered(pose, swing, 1)},
      {Frames(10), kSmooth, Layered(pose, swing, -1)},
      {Frames(14), kSmooth, Layered(pose, swing, 1)},
      {Frames(18), kSmooth, Layered(pose, swing, -1)},
      {Frames(22), kSmooth, Layered(pose, swing, 1)},
      {Frames(29), kSmooth, {}},
  }, .over_walk = over_walk};
}

Action Shoot(const Gesture& ready, const Gesture& firing,
             const Gesture& recoil) {
  return {.name = "shoot", .keys = {
      {Frames(3), kOut, ready},
      {Frames(4), kLinear, firing, "shoot"},
      {Frames(6), kOut, Layered(firing, recoil, 1)},
      {Frames(9), kSmooth, firing},
      {Frames(15), kSmooth, {}},
  }, .over_walk = true};
}

}  // namespace

// Four frames of 20 ms: a player feels a longer wait as lag.
Action JumpStart() {
  return {"jump_start", {
      {0.02F, kOut, {.crouch = 0.13F, .lean = 9, .squash = 0.03F, .arms = -8}},
      {0.04F, kLinear, {.crouch = 0.03F, .lean = 7, .squash = -0.03F,
          .airborne = 0.5F, .point = 14, .arms = 16, .elbows = 18}},
      {0.06F, kLinear, kRising, "takeoff"},
  }};
}

Action JumpRise() {
  return Hover("jump_rise", kRising, {.lean = 0.6F, .pedal = 0.012F, .arms = 3});
}

Action JumpFall() {
  return Hover("jump_fall", kFalling,
      {.lean = -1, .pedal = 0.02F, .scissor = 0.025F, .arms = 6, .stagger = 6});
}

Action Land() {
  return {"land", {
      {0, kLinear, kFalling},
      {Frames(1), kLinear, {.crouch = 0.1F, .lean = 7, .squash = 0.03F,
          .nod = 5, .arms = 42, .elbows = 26}, "land"},
      {Frames(3), kOut, {.crouch = 0.26F, .lean = 13, .squash = 0.07F,
          .nod = 8, .arms = 12, .elbows = 25}},
      {Frames(9), kSmooth, {}},
  }};
}

Action Hurt() {
  const Gesture struck{.forward = -0.05F, .crouch = 0.05F, .lean = -17,
      .squash = 0.03F, .nod = -18, .arms = 32, .elbows = 35, .blink = 1};
  return {.name = "hurt", .keys = {
      {Frames(2), kOut, struck},
      {Frames(4), kOut, Layered(struck, {.forward = -0.01F, .crouch = 0.04F,
          .lean = 3, .arms = -6}, 1)},
      {Frames(7), kSmooth, {.forward = -0.02F, .crouch = 0.09F, .lean = 7,
          .nod = 10, .arms = 6, .elbows = 22, .blink = 0.7F}},
      {Frames(11), kSmooth, {}},
  }, .over_walk = true};
}

Action Crouch(float depth) {
  const Gesture low{.crouch = depth, .lean = 22, .squash = 0.05F, .nod = 6,
      .arms = 30, .elbows = 55};
  return {"crouch", {
      {Frames(3), kOut, Layered({}, low, 1.06F)},
      {Frames(5), kSmooth, low, std::string(kHoldEvent)},
      {Frames(11), kSmooth, {}},
  }};
}

Action Ladder() {
  constexpr float kPedal = 0.17F;
  return Climb({.nod = -10, .airborne = 1, .tuck = 0.22F, .arms = 112,
                .elbows = 48},
               {.lean = 1.5F, .pedal = kPedal, .stagger = -24},
               {.scissor = -0.05F}, 2 * kPedal);
}

Action Scramble(float spin) {
  constexpr float kScissor = 0.24F;
  return Climb({.spin = spin, .airborne = 1, .tuck = 0.13F},
               {.nod = 3, .scissor = kScissor, .stagger = -14},
               {.pedal = 0.08F}, 2 * kScissor);
}

Action Inch(float spin) {
  return Climb({.spin = spin, .airborne = 1, .arms = 100, .elbows = 40},
               {.squash = 0.11F, .nod = 5, .stagger = 24}, {.lean = 3}, 0.3F);
}

Action ClimbStart(const Action& climb) {
  const Gesture holding = GestureAt(climb, 0);
  return {"climb_start", {
      {Frames(2), kOut, {.crouch = 0.12F, .lean = 5, .squash = 0.03F, .nod = -8,
          .arms = 25, .elbows = 40}},
      {Frames(8), kSmooth, holding},
      {Frames(9), kLinear, holding},
  }};
}

Action ClimbStop(const Action& climb) {
  return {"climb_stop", {
      {0, kLinear, GestureAt(climb, 0)},
      {Frames(6), kSmooth, {.crouch = 0.12F, .lean = 6, .squash = 0.03F,
          .arms = 20, .elbows = 35}, "land"},
      {Frames(11), kSmooth, {}},
  }};
}

Action Aim() {
  const Gesture level{.crouch = 0.04F, .lean = 3, .arms = -12, .elbows = 25,
      .strike = 1, .aim = 88, .cock = 3, .blade = 90};
  return Shoot(Layered(level, {.aim = -8, .cock = 14}, 1), level,
      {.forward = -0.02F, .lean = -8, .nod = -4, .aim = -8, .cock = 32,
       .blade = 20});
}

Action Spit() {
  return Shoot(
      {.forward = -0.04F, .crouch = 0.05F, .lean = -14, .squash = -0.05F,
       .nod = -20},
      {.forward = 0.04F, .crouch = 0.08F, .lean = 12, .squash = 0.04F, .nod = 8},
      {.forward = -0.05F, .lean = -10, .squash = 0.03F, .nod = -8});
}

Action WaveArm() {
  return Greet({.lean = -3, .nod = -4, .strike = 1, .aim = 104, .cock = 52,
                .blade = 165},
               {.lean = -1, .nod = -2, .aim = 6, .cock = 22, .blade = 22}, true);
}

Action WavePaw() {
  return Greet({.forward = -0.02F, .lean = -34, .nod = -4, .step = 0.3F,
                .stamp = 0.42F},
               {.nod = -4, .step = 0.1F, .stamp = 0.12F}, false);
}

Action Wiggle() {
  return Greet({.nod = -5, .arms = 35},
               {.crouch = 0.05F, .lean = 9, .squash = 0.03F, .nod = 8,
                .stagger = 20}, true);
}

Action PaperTurn() {
  return {.name = "turn", .keys = {
      {0, kLinear, {.mirror = 1}},
      {Frames(3), kLinear, {.crouch = 0.09F, .lean = -3, .elbows = 14,
          .mirror = 0.4F}},
      {Frames(5), kLinear, {}},
  }, .over_walk = true};
}

Action Swivel() {
  return {"turn", {
      {0, kLinear, {.spin = 180, .airborne = 1}},
      {Frames(3), kIn, {.spin = 120, .airborne = 1, .scissor = 0.15F}},
      {Frames(5), kLinear, {.spin = 50, .airborne = 1, .scissor = -0.15F}},
      {Frames(8), kOut, {.airborne = 1}},
      {Frames(9), kLinear, {}},
  }};
}

// clang-format on

}  // namespace gambol::actions
