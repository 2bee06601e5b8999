#pragma once

#include "puppet/body_plan.h"

namespace gambol {

// Fills in how a figure falls and lies. Its legs and locomotion must be read.
void ChooseDownfall(const Puppet& puppet, BodyPlan& plan);

}  // namespace gambol
