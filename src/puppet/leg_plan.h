#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Fills in a plan's legs and all that follows from them: its build, its stance
// and its anchor. The plan's heading must be set.
void ReadLegs(const Puppet& puppet, BodyPlan& plan);

}  // namespace gambol
