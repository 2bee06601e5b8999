#pragma once

#include <memory>
#include <optional>

#include "puppet/acting.h"
#include "puppet/carriage.h"
#include "puppet/gait.h"
#include "puppet/poser.h"

namespace gambol {

// The length of a standing figure's breath.
constexpr float kBreathSeconds = 2;

// A live puppet. Tell it how fast to go, step it, and draw its pose. Stepping
// allocates nothing. A copy carries on from the same moment by itself.
class Animator {
 public:
  // The puppet must outlive the animator.
  explicit Animator(const Puppet& puppet);

  // Eases towards `speed`, in picture pixels a second along the heading, and
  // takes the stride that suits.
  void Step(float speed, float seconds) noexcept;

  // Steps with exactly this stride.
  void Step(const Stride& stride, float seconds) noexcept;

  // One short step in three parts, for a caller with something to add: the
  // stride on the way to `speed`, the posture for that, and the pose for that.
  [[nodiscard]] Stride Approach(float speed, float seconds) noexcept;
  Posture& Prepare(const Stride& stride, float seconds) noexcept;
  void Fit(float seconds) noexcept { poser_.Step(posture_, seconds); }

  // Starts an action, which must outlive its playing, and blends into it. One
  // that loops or does not end standing goes on until it is stopped or another
  // is played.
  void Play(const Action& action) noexcept { acting_.Play(action); }
  void Stop() noexcept { acting_.Stop(); }

  // While held, an action waits at its `hold` event, as a crouch does.
  void Hold(bool held) noexcept { acting_.Hold(held); }

  // A point in the picture's frame for the head to turn towards, or none.
  void LookAt(std::optional<Vec2> target) noexcept {
    posture_.look_at = target;
  }

  [[nodiscard]] const Pose& pose() const { return poser_.pose(); }
  // What to scale the pose's x by, about the anchor. It is 1 but in a turn.
  [[nodiscard]] float width() const noexcept;
  // The action being played, if any, and how far it has got.
  [[nodiscard]] const Action* action() const { return acting_.action(); }
  [[nodiscard]] float action_seconds() const { return acting_.seconds(); }
  [[nodiscard]] const BodyPlan& plan() const { return *plan_; }
  [[nodiscard]] const Paces& paces() const { return paces_; }
  [[nodiscard]] const Gait& gait() const { return gait_; }
  [[nodiscard]] Gait& gait() { return gait_; }

 private:
  void Advance(const Stride& stride, float seconds) noexcept;
  void Breathe(const Stride& stride, float seconds) noexcept;
  void LeaveTheGround(float share) noexcept;

  std::shared_ptr<const BodyPlan> plan_;
  Paces paces_;
  Gait gait_;
  Carriage carriage_;
  Poser poser_;
  Posture posture_;
  float speed_ = 0;
  double breath_ = 0;  // In breaths.
  Acting acting_;
};

}  // namespace gambol
