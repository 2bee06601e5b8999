#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Decides for each of a plan's legs which way it bends and where its foot
// stands and walks, and from that how high the body rides. A figure drawn in
// mid-stride is given a standing pose.
void ChooseStance(const Puppet& puppet, BodyPlan& plan);

}  // namespace gambol
