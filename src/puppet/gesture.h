#pragma once

#include <array>
#include <string_view>

namespace gambol {

// A pose in words that fit any body. All zeros is standing still, so gestures
// add. Angles are in degrees; "forward" is the way the figure faces.
struct Gesture {
  float forward = 0;  // The body's shift, in figure heights.
  float up = 0;
  float crouch = 0;  // In leg lengths. A legless body squashes instead.
  float lean = 0;    // Forward, about the hips.
  float spin = 0;    // The same, but in full for any body, and with the head.
  float squash = 0;  // The share of its height that the body trades for width.
  float nod = 0;     // The head, forward and down.

  float airborne = 0;  // At 1 the feet hang from the body, off the ground.
  float tuck = 0;      // Feet drawn up, in leg lengths.
  float spread = 0;    // Front feet forward and rear feet back, likewise.
  float pedal = 0;     // Alternate feet up and down, likewise,
  float scissor = 0;   // and forward and back.
  float point = 0;     // Heels up.
  float step = 0;      // The leading foot forward, in leg lengths,
  float stamp = 0;     // and off the ground.

  float arms = 0;     // Raised: forwards, or outwards if seen from the front.
  float elbows = 0;   // Bent the same way.
  float stagger = 0;  // The near arms raised more, and the far ones less.

  float strike = 0;  // At 1 the striking arm obeys the next three.
  float aim = 0;     // Its upper arm: 0 is down, 90 forward, 180 up.
  float cock = 0;    // Its elbow's bend.
  float blade = 0;   // Its prop, on the same dial as `aim`.

  float fall = 0;   // At 1 the body has toppled to the way it would lie.
  float limp = 0;   // At 1 it rests on the ground, and its limbs lie slack.
  float blink = 0;  // At 1 its eyes are shut.
  float talk = 0;   // At 1 its decals chatter, each out of time.
  float fold = 0;   // At 1 its accordions are shut; below 0, drawn out.

  float mirror = 0;  // At 1 it has turned over like a card, to face behind.
};

struct GestureChannel {
  std::string_view name;
  float Gesture::* value;
  float limit;  // Its size either way, past which a file is refused.
};

constexpr std::array<GestureChannel, 28> kGestureChannels{{
    {"forward", &Gesture::forward, 2},   {"up", &Gesture::up, 2},
    {"crouch", &Gesture::crouch, 1},     {"lean", &Gesture::lean, 720},
    {"squash", &Gesture::squash, 0.6F},  {"nod", &Gesture::nod, 90},
    {"airborne", &Gesture::airborne, 1}, {"tuck", &Gesture::tuck, 1},
    {"spread", &Gesture::spread, 1},     {"point", &Gesture::point, 90},
    {"step", &Gesture::step, 1},         {"stamp", &Gesture::stamp, 1},
    {"arms", &Gesture::arms, 180},       {"elbows", &Gesture::elbows, 150},
    {"strike", &Gesture::strike, 1},     {"aim", &Gesture::aim, 360},
    {"cock", &Gesture::cock, 150},       {"blade", &Gesture::blade, 360},
    {"fall", &Gesture::fall, 1.5F},      {"limp", &Gesture::limp, 1},
    {"blink", &Gesture::blink, 1},       {"spin", &Gesture::spin, 720},
    {"pedal", &Gesture::pedal, 1},       {"scissor", &Gesture::scissor, 1},
    {"stagger", &Gesture::stagger, 90},  {"mirror", &Gesture::mirror, 1},
    {"talk", &Gesture::talk, 1},         {"fold", &Gesture::fold, 1},
}};
static_assert(sizeof(Gesture) == kGestureChannels.size() * sizeof(float));

// `base` plus `added` times `weight`.
constexpr Gesture Layered(Gesture base, const Gesture& added, float weight) {
  for (const GestureChannel& channel : kGestureChannels) {
    base.*channel.value += added.*channel.value * weight;
  }
  return base;
}

}  // namespace gambol
