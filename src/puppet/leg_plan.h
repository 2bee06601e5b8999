#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Fills in a plan's legs and all that follows from them: its build, where each
// foot stands and walks, and how high the body rides. A figure drawn in
// mid-stride is given a standing pose. The plan's heading must be set.
void ReadLegs(const Puppet& puppet, BodyPlan& plan);

}  // namespace gambol
