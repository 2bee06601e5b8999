#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Fills in a plan's arms, what they hold and which of them strikes.
void ReadArms(const Puppet& puppet, BodyPlan& plan);

}  // namespace gambol
