#pragma once

#include "puppet/body_plan.h"
#include "puppet/posture.h"
#include "puppet/stride.h"

namespace gambol {

// Adds the hop, waddle, slither or swim of a body that does not walk, at one
// phase of its cycle.
void MoveWithoutLegs(const BodyPlan& plan, const Stride& stride, float phase,
                     Posture& posture) noexcept;

}  // namespace gambol
