#pragma once

#include <vector>

#include "puppet/action.h"
#include "puppet/body_plan.h"

namespace gambol {

// A puppet's actions: the jump, attack and death that suit its body, then those
// of its own, which replace any of the same name.
[[nodiscard]] std::vector<Action> Repertoire(const Puppet& puppet,
                                             const BodyPlan& plan);

}  // namespace gambol
