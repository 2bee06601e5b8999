#pragma once

#include <vector>

#include "puppet/body_plan.h"
#include "puppet/paper_play.h"
#include "puppet/pose.h"
#include "puppet/posture.h"
#include "puppet/spring.h"

namespace gambol {

// Fits postures to a puppet's bones. It keeps state from one to the next,
// because the head and whatever hangs loose arrive late.
class Poser {
 public:
  // Both must outlive the poser.
  Poser(const Puppet& puppet, const BodyPlan& plan);

  void Step(const Posture& posture, float seconds) noexcept;

  [[nodiscard]] const Pose& pose() const { return pose_; }

 private:
  void PoseBody(const Posture& posture) noexcept;
  void PoseFurtherBody(const Limb& limb, const Posture& posture,
                       float seconds) noexcept;
  void PoseHead(const Limb& limb, const Posture& posture,
                float seconds) noexcept;
  void ShiftInsteadOfTurning(const Limb& head, const Posture& posture) noexcept;
  void PoseLoose(const Limb& limb, const Posture& posture,
                 float seconds) noexcept;
  void RestOnGround(const Posture& posture) noexcept;

  const Puppet* puppet_;
  const BodyPlan* plan_;
  Pose pose_;
  PaperPlay paper_;
  std::vector<Spring<Vec2>> tips_;  // Where each bone's tip has got to.
};

}  // namespace gambol
