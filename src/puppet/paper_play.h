#pragma once

#include "puppet/body_plan.h"
#include "puppet/pose.h"
#include "puppet/posture.h"
#include "puppet/spring.h"

namespace gambol {

// Moves what opens and shuts: accordions and decals.
class PaperPlay {
 public:
  void Step(const Posture& posture, float seconds) noexcept;

  // Shortens or lengthens an accordion whose bones have been turned already.
  void Fold(const Puppet& puppet, const BodyPlan& plan, const Limb& limb,
            const Posture& posture, Pose& pose) const noexcept;

  // After every limb is posed.
  void PoseDecals(const Puppet& puppet, const Posture& posture,
                  Pose& pose) const noexcept;

 private:
  // How fast the figure was going a moment ago: the pleats are going so still.
  Spring<float> momentum_{.frequency = 1.6F, .damping = 0.4F};
  float syllable_ = 0;  // In turns.
};

}  // namespace gambol
