#pragma once

#include "puppet/motion_settings.h"
#include "rig/json_node.h"

namespace gambol {

// The `motion` key of a cut file.
[[nodiscard]] MotionSettings ReadMotion(const JsonNode& node);

}  // namespace gambol
