#include "puppet/actions.h"

namespace gambol::actions {
namespace {

using enum Ease;

// These read best with one key to a line.
// clang-format off

// Winds up, strikes within two frames as the leading foot comes down, holds,
// and recovers. The three gestures are the arm's part in the first three.
Action Strike(const Gesture& wound, const Gesture& hitting,
              const Gesture& through) {
  const Gesture back{.forward = -0.045F, .crouch = 0.05F, .lean = -12,
      .step = 0.05F, .stamp = 0.08F, .arms = 18, .elbows = 30};
  const Gesture in{.forward = 0.12F, .crouch = 0.12F, .lean = 17, .nod = 3,
      .step = 0.52F, .arms = -36, .elbows = 40};
  const Gesture returning{.forward = 0.03F, .crouch = 0.03F, .lean = 5,
      .step = 0.2F, .stamp = 0.07F};
  return {.name = "attack", .keys = {
      {Frames(4), kSmooth, Layered(wound, back, 1)},
      {Frames(6), kOut, Layered(wound, back, 1.25F)},
      {Frames(8), kIn, Layered(hitting, in, 1), "hit"},
      {Frames(10), kOut, Layered(Layered(through, in, 1), {.crouch = 0.02F,
          .lean = 3}, 1)},
      {Frames(14), kIn, Layered(returning, through, 0.4F)},
      {Frames(17), kOut, {}},
  }, .over_walk = true};
}

// The whole body gathers itself, is thrown forward, carries on by `through`,
// and steps back.
Action Lunge(const Gesture& gathered, const Gesture& thrown,
             const Gesture& through) {
  return {"attack", {
      {Frames(4), kSmooth, gathered},
      {Frames(6), kOut, Layered({}, gathered, 1.15F)},
      {Frames(8), kIn, thrown, "hit"},
      {Frames(10), kOut, Layered(thrown, through, 1)},
      {Frames(14), kIn, {.forward = 0.05F, .crouch = 0.1F, .squash = 0.02F,
          .step = 0.12F}},
      {Frames(17), kOut, {}},
  }};
}

}  // namespace

Action Jump() {
  return {"jump", {
      {Frames(4), kSmooth, {.crouch = 0.26F, .lean = 15, .squash = 0.04F,
          .arms = -38, .elbows = 10}},
      {Frames(6), kIn, {.up = 0.07F, .lean = 3, .squash = -0.07F, .nod = -5,
          .airborne = 1, .point = 45, .arms = 70, .elbows = 20}, "takeoff"},
      {Frames(11), kOut, {.up = 0.34F, .lean = 4, .nod = -3, .airborne = 1,
          .tuck = 0.22F, .spread = 0.12F, .pedal = 0.08F, .point = 25,
          .arms = 75, .elbows = 35}},
      {Frames(16), kIn, {.up = 0.02F, .lean = 2, .squash = -0.05F, .nod = 3,
          .airborne = 1, .point = 15, .arms = 55, .elbows = 10}, "land"},
      {Frames(18), kOut, {.crouch = 0.27F, .lean = 13, .squash = 0.1F,
          .nod = 6, .arms = 8, .elbows = 25}},
      {Frames(23), kSmooth, {}},
  }};
}

Action Bound() {
  return {"jump", {
      {Frames(4), kSmooth, {.crouch = 0.24F, .lean = -8, .squash = 0.04F,
          .nod = 6}},
      {Frames(6), kIn, {.up = 0.12F, .lean = -55, .squash = -0.03F,
          .airborne = 1, .spread = 0.2F, .point = 20, .stamp = 0.3F},
          "takeoff"},
      {Frames(11), kOut, {.up = 0.36F, .lean = -10, .nod = -4, .airborne = 1,
          .tuck = 0.2F, .spread = 0.48F, .point = 25}},
      {Frames(16), kIn, {.up = 0.07F, .lean = 32, .nod = -6, .airborne = 1,
          .spread = 0.12F, .point = 10}, "land"},
      {Frames(18), kOut, {.crouch = 0.24F, .lean = 8, .squash = 0.09F,
          .nod = 8}},
      {Frames(23), kSmooth, {}},
  }};
}

Action Chop(float back) {
  return Strike({.strike = 1, .aim = 100 + back / 2, .cock = 15 + back, .blade = 180 + back},
                {.strike = 1, .aim = 72, .cock = 6, .blade = 92},
                {.strike = 1, .aim = 58, .cock = 6, .blade = 72});
}

Action Cleave(float reach) {
  return Strike({.lean = -4, .strike = 1, .aim = 240, .cock = -25, .blade = 235},
                {.forward = 0.04F, .lean = 7, .strike = 1, .aim = reach, .blade = 80 + reach / 4},
                {.forward = 0.04F, .lean = 8, .strike = 1, .aim = reach - 8, .blade = 62 + reach / 4});
}

Action Shove() {
  return Strike({.forward = -0.03F, .lean = -4, .strike = 0.3F, .aim = 4, .cock = 18},
                {.forward = 0.12F, .lean = 6, .step = 0.3F, .strike = 0.7F, .aim = 64},
                {.forward = 0.13F, .lean = 6, .step = 0.3F, .strike = 0.7F, .aim = 62});
}

Action Heave() {
  return Strike({.forward = -0.03F, .lean = -10, .squash = -0.03F},
                {.forward = 0.1F, .lean = 11, .squash = 0.03F, .nod = 8, .step = 0.25F},
                {.forward = 0.11F, .lean = 9, .squash = 0.03F, .nod = 10, .step = 0.25F});
}

Action Punch() {
  return Strike({.strike = 1, .aim = -38, .cock = 100},
                {.strike = 1, .aim = 88, .cock = 3},
                {.strike = 1, .aim = 84, .cock = 6});
}

Action Jab(float back) {
  return Strike({.forward = -0.03F, .lean = -2, .strike = 1, .aim = -back, .cock = 75},
                {.forward = 0.08F, .lean = 6, .step = 0.25F, .strike = 1, .aim = 100},
                {.forward = 0.09F, .lean = 6, .step = 0.25F, .strike = 1, .aim = 96});
}

Action Swipe() {
  return Strike({.forward = -0.03F, .lean = -6, .strike = 1, .aim = 150, .cock = 35},
                {.forward = 0.06F, .lean = 8, .step = 0.2F, .strike = 1, .aim = 90},
                {.forward = 0.07F, .lean = 9, .step = 0.2F, .strike = 1, .aim = 70});
}

Action Kick() {
  const Gesture out{.forward = 0.04F, .lean = -16, .nod = 6, .point = -45,
      .step = 1, .stamp = 0.75F, .arms = -20};
  return {"attack", {
      {Frames(3), kSmooth, {.forward = -0.02F, .crouch = 0.08F, .lean = 8}},
      {Frames(6), kSmooth, {.crouch = 0.03F, .lean = 4, .point = 15,
          .step = 0.05F, .stamp = 0.42F, .arms = 15}},
      {Frames(8), kIn, out, "hit"},
      {Frames(10), kOut, Layered(out, {.lean = -3, .stamp = 0.05F}, 1)},
      {Frames(14), kSmooth, {.crouch = 0.04F, .step = 0.15F, .stamp = 0.15F}},
      {Frames(17), kOut, {}},
  }};
}

Action Pounce() {
  const Gesture coiled{.forward = -0.1F, .crouch = 0.24F, .lean = 18,
      .squash = 0.03F, .nod = -4};
  const Gesture sprung{.forward = 0.3F, .up = 0.1F, .lean = -36, .nod = 8,
      .airborne = 1, .tuck = 0.2F, .spread = 0.62F, .point = 12, .step = 0.1F,
      .stamp = 0.16F};
  return Lunge(coiled, sprung, {.forward = 0.03F, .up = -0.06F, .lean = 46,
      .nod = 8, .spread = -0.25F, .stamp = -0.16F});
}

Action Rear(float back) {
  constexpr float kRearing = 30;
  const Gesture reared{.forward = -0.1F * back, .up = 0.24F * back,
      .spin = -kRearing, .nod = 8, .point = 8, .step = 0.55F, .stamp = 0.95F};
  const Gesture stamping{.forward = 0.13F, .crouch = 0.1F, .spin = 6,
      .nod = 22, .step = 0.6F};
  return Lunge(reared, stamping, {.crouch = 0.05F, .spin = 2, .nod = 8});
}

Action Charge() {
  const Gesture lowered{.forward = -0.12F, .crouch = 0.16F, .lean = 20,
      .squash = 0.04F, .nod = 14};
  const Gesture tossing{.forward = 0.3F, .up = 0.07F, .lean = -40, .nod = -14,
      .airborne = 1, .spread = 0.35F, .point = 15};
  return Lunge(lowered, tossing, {.forward = 0.02F, .lean = -12, .nod = -6});
}

Action Bite() {
  const Gesture reared{.forward = -0.08F, .crouch = 0.08F, .spin = -14,
      .nod = -20, .stamp = 0.12F};
  const Gesture snapping{.forward = 0.2F, .crouch = 0.14F, .spin = 17,
      .nod = 10, .step = 0.6F};
  return Lunge(reared, snapping, {.crouch = 0.03F, .spin = 3, .nod = 8});
}

Action Lash() {
  const Gesture coiled{.forward = -0.08F, .lean = -16, .squash = -0.06F,
      .nod = -30};
  const Gesture thrown{.forward = 0.26F, .lean = 28, .squash = 0.12F,
      .nod = 60};
  return Lunge(coiled, thrown, {.forward = 0.02F, .lean = 6, .nod = 8});
}

Action Dart() {
  return Lunge({.forward = -0.12F, .tuck = 0.08F, .arms = 25},
               {.forward = 0.3F, .airborne = 1, .tuck = -0.05F, .arms = -25},
               {.forward = 0.03F, .nod = 8});
}

Action Butt() {
  const Gesture gathered{.forward = -0.12F, .crouch = 0.2F, .lean = -10,
      .spin = -6, .squash = 0.05F, .nod = -10, .arms = 20};
  const Gesture thrown{.forward = 0.32F, .up = 0.06F, .lean = 18, .spin = 8,
      .squash = -0.05F, .nod = 16, .airborne = 1, .spread = 0.2F, .point = 25,
      .arms = -25};
  return Lunge(gathered, thrown, {.forward = 0.02F, .lean = 3});
}

Action Topple() {
  const Gesture lying{.forward = -0.2F, .airborne = 1, .tuck = 0.02F, .arms = 8,
      .fall = 1, .limp = 1, .blink = 1};
  return {"death", {
      {Frames(2), kOut, {.forward = -0.04F, .lean = -14, .squash = -0.03F,
          .nod = -20, .arms = 35, .elbows = 25, .blink = 1}},
      {Frames(7), kSmooth, {.forward = -0.04F, .crouch = 0.2F, .lean = 6,
          .nod = 16, .arms = 10, .elbows = 15, .blink = 1}},
      {Frames(14), kIn, Layered(lying, {.nod = 14, .tuck = 0.16F, .arms = 55},
          1), "land"},
      {Frames(16), kOut, Layered(lying, {.up = 0.025F, .nod = 6, .tuck = 0.2F,
          .arms = 25, .fall = 0.04F}, 1)},
      {Frames(19), kIn, lying},
      {Frames(23), kLinear, lying},
  }};
}

Action Pitch() {
  const Gesture lying{.forward = 0.1F, .squash = 0.05F, .airborne = 1,
      .fall = 1, .limp = 1, .blink = 1};
  return {"death", {
      {Frames(3), kOut, {.forward = -0.05F, .spin = -14, .nod = -20,
          .blink = 1}},
      {Frames(8), kSmooth, {.crouch = 0.16F, .spin = 5, .nod = 8, .blink = 1}},
      {Frames(14), kIn, Layered(lying, {.squash = 0.04F, .nod = -12}, 1),
          "land"},
      {Frames(16), kOut, Layered(lying, {.up = 0.02F, .nod = -6,
          .tuck = 0.15F}, 1)},
      {Frames(19), kIn, lying},
      {Frames(23), kLinear, lying},
  }};
}

Action Flip() {
  const Gesture lying{.forward = -0.1F, .airborne = 1, .tuck = 0.3F, .fall = 1,
      .limp = 1, .blink = 1};
  return {"death", {
      {Frames(3), kOut, {.forward = -0.03F, .crouch = 0.2F, .lean = -14,
          .nod = -14, .blink = 1}},
      {Frames(8), kOut, {.forward = -0.07F, .up = 0.22F, .airborne = 1,
          .fall = 0.5F, .limp = 0.5F, .blink = 1}},
      {Frames(13), kIn, Layered(lying, {.squash = 0.06F, .tuck = -0.3F}, 1),
          "land"},
      {Frames(15), kOut, Layered(lying, {.up = 0.04F, .tuck = -0.05F}, 1)},
      {Frames(17), kIn, Layered(lying, {.tuck = -0.2F}, 1)},
      {Frames(23), kSmooth, lying},
  }};
}

Action Collapse(const Gesture& slump) {
  const Gesture lying = Layered(
      slump, {.nod = 14, .spread = 0.9F, .fall = 1, .limp = 1, .blink = 1}, 1);
  return {"death", {
      {Frames(3), kOut, {.forward = -0.04F, .lean = -16, .squash = -0.05F,
          .nod = -22, .blink = 1}},
      {Frames(8), kSmooth, {.forward = -0.01F, .crouch = 0.18F, .lean = 14,
          .nod = 8, .spread = 0.05F, .blink = 1}},
      {Frames(14), kIn, Layered(lying, {.squash = 0.05F, .nod = -24}, 1),
          "land"},
      {Frames(16), kOut, Layered(lying, {.up = 0.015F, .nod = -14}, 1)},
      {Frames(19), kIn, lying},
      {Frames(23), kLinear, lying},
  }};
}

Action Curl() {
  return {"death", {
      {Frames(3), kOut, {.forward = -0.06F, .lean = -30, .tuck = -0.05F}},
      {Frames(8), kSmooth, {.forward = -0.08F, .spin = 70, .airborne = 1,
          .tuck = 0.25F}},
      {Frames(12), kSmooth, {.forward = -0.08F, .spin = 115, .airborne = 1,
          .tuck = 0.1F}},
      {Frames(23), kOut, {.forward = -0.08F, .spin = 160, .nod = 12,
          .airborne = 1, .tuck = 0.55F, .limp = 1, .blink = 1}},
  }};
}

// clang-format on

}  // namespace gambol::actions
