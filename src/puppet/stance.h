#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Decides for each of a plan's legs which way it bends and where its foot
// stands and walks, and from that how high the body rides. A figure drawn in
// mid-stride is given a standing pose.
void ChooseStance(const Puppet& puppet, BodyPlan& plan);

// Whether no paint of the body's moves with the leg, nor the other way about.
[[nodiscard]] bool IsUnjoined(const Puppet& puppet, const Leg& leg);

// Whether a pair of legs can be brought in behind the body to one track.
[[nodiscard]] bool PassesUnderBody(const Puppet& puppet, const BodyPlan& plan);

}  // namespace gambol
