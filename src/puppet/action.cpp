#include "puppet/action.h"

#include "puppet/vec2.h"

namespace gambol {
namespace {

float Eased(Ease ease, float t) {
  switch (ease) {
    case Ease::kSmooth:
      return SmoothStep(0, 1, t);
    case Ease::kIn:
      return t * t;
    case Ease::kOut:
      return t * (2 - t);
    case Ease::kLinear:
      break;
  }
  return t;
}

}  // namespace

Gesture GestureAt(const Action& action, float seconds) noexcept {
  Gesture before;
  float start = 0;
  for (const Key& key : action.keys) {
    if (seconds < key.seconds) {
      const float t =
          Eased(key.ease, (seconds - start) / (key.seconds - start));
      return Layered(Layered({}, before, 1 - t), key.gesture, t);
    }
    before = key.gesture;
    start = key.seconds;
  }
  return before;
}

bool EndsStanding(const Action& action) noexcept {
  return !action.loops &&
         std::ranges::all_of(kGestureChannels, [&](const auto& channel) {
           return action.keys.back().gesture.*channel.value == 0;
         });
}

}  // namespace gambol
