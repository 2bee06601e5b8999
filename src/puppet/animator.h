#pragma once

#include <memory>
#include <optional>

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

  // Starts an action, which must outlive its playing. One that does not end
  // standing is held until another is played.
  void Play(const Action& action) noexcept;

  // A point in the picture's frame for the head to turn towards, or none.
  void LookAt(std::optional<Vec2> target) noexcept {
    posture_.look_at = target;
  }

  [[nodiscard]] const Pose& pose() const { return poser_.pose(); }
  [[nodiscard]] const BodyPlan& plan() const { return *plan_; }
  [[nodiscard]] const Paces& paces() const { return paces_; }
  [[nodiscard]] const Gait& gait() const { return gait_; }
  [[nodiscard]] Gait& gait() { return gait_; }

 private:
  void Advance(const Stride& stride, float seconds) noexcept;
  void Breathe(const Stride& stride, float seconds) noexcept;

  std::shared_ptr<const BodyPlan> plan_;
  Paces paces_;
  Gait gait_;
  Carriage carriage_;
  Poser poser_;
  Posture posture_;
  float speed_ = 0;
  double breath_ = 0;  // In breaths.
  const Action* action_ = nullptr;
  float action_seconds_ = 0;
};

}  // namespace gambol
