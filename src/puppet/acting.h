#pragma once

#include "puppet/action.h"

namespace gambol {

// Plays one action at a time. When one cuts across another, the difference
// between them fades away, so the body never pops.
class Acting {
 public:
  // The action must outlive its playing.
  void Play(const Action& action) noexcept;
  void Stop() noexcept;
  void Hold(bool held) noexcept { held_ = held; }

  // Returns what to add to the body's own gesture. `moving` is as in Stride.
  [[nodiscard]] Gesture Step(float seconds, float moving) noexcept;

  [[nodiscard]] const Action* action() const { return action_; }
  [[nodiscard]] float seconds() const { return seconds_; }

 private:
  void FadeInto(const Gesture& next) noexcept;
  void Advance(float seconds) noexcept;

  const Action* action_ = nullptr;
  float seconds_ = 0;
  bool held_ = false;
  Gesture shown_;     // What Step last returned.
  Gesture leftover_;  // Of what was interrupted,
  float fading_ = 0;  // and the seconds until it has gone.
};

}  // namespace gambol
