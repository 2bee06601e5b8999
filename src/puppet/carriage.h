#pragma once

#include "puppet/gait.h"
#include "puppet/posture.h"
#include "puppet/spring.h"

namespace gambol {

// Carries a body on a gait's feet: rolls each foot, arcs it through the air,
// and rides the body on springs that every landing hits.
class Carriage {
 public:
  // The plan must outlive the carriage.
  Carriage(const BodyPlan& plan, const GaitStyle& style);

  // Sets the posture's feet and arm swing, and adds to its gesture.
  void Step(const Gait& gait, const Stride& stride, float seconds,
            Posture& posture) noexcept;

 private:
  [[nodiscard]] FootPosture PlaceFoot(const Gait& gait, const Stride& stride,
                                      int leg) const noexcept;
  void ShiftWeight(const Gait& gait, const Stride& stride, float seconds,
                   Posture& posture) noexcept;
  void RideEnd(const Gait& gait, const Stride& stride, float seconds,
               const Posture& posture, bool fore) noexcept;

  const BodyPlan* plan_;
  GaitStyle style_;
  // How far each end of the body rides above its drawn height, in pixels.
  Spring<float> rear_;
  Spring<float> front_;
  Spring<float> sway_;  // Pixels across the heading.
};

}  // namespace gambol
