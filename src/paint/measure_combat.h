#pragma once

#include "paint/bake.h"

namespace gambol {

// In the puppet's plane.
[[nodiscard]] Combat MeasureCombat(const Puppet& puppet, const Shot& shot);

}  // namespace gambol
