#include "puppet/acting.h"

#include "puppet/vec2.h"

namespace gambol {
namespace {

constexpr float kFadeSeconds = 0.15F;

// A walk keeps its own legs under an action of the upper body.
Gesture OverWalk(Gesture gesture, float moving) {
  for (float Gesture::* channel :
       {&Gesture::forward, &Gesture::up, &Gesture::crouch, &Gesture::spread,
        &Gesture::step, &Gesture::stamp}) {
    gesture.*channel *= 1 - moving;
  }
  return gesture;
}

}  // namespace

void Acting::Play(const Action& action) noexcept {
  action_ = &action;
  seconds_ = 0;
  FadeInto(GestureAt(action, 0));
}

void Acting::Stop() noexcept {
  action_ = nullptr;
  FadeInto({});
}

void Acting::FadeInto(const Gesture& next) noexcept {
  leftover_ = Layered(shown_, next, -1);
  // A turn begins where the game has just mirrored the figure to.
  leftover_.mirror = 0;
  if (next.spin != 0 && !action_->loops) leftover_.spin = 0;
  fading_ = kFadeSeconds;
}

void Acting::Advance(float seconds) noexcept {
  float next = seconds_ + seconds;
  for (const Key& key : action_->keys) {
    if (held_ && key.event == kHoldEvent && key.seconds >= seconds_) {
      next = std::min(next, key.seconds);
    }
  }
  seconds_ = action_->loops ? std::fmod(next, action_->seconds())
                            : std::min(next, action_->seconds());
}

Gesture Acting::Step(float seconds, float moving) noexcept {
  fading_ = std::max(fading_ - seconds, 0.0F);
  Gesture played;
  if (action_ != nullptr) {
    Advance(seconds);
    played = GestureAt(*action_, seconds_);
    if (action_->over_walk) played = OverWalk(played, moving);
    if (seconds_ >= action_->seconds() && EndsStanding(*action_)) {
      action_ = nullptr;
    }
  }
  shown_ = Layered(played, leftover_, SmoothStep(0, kFadeSeconds, fading_));
  return shown_;
}

}  // namespace gambol
