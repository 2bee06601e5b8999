#pragma once

#include "core/json_node.h"
#include "puppet/motion_settings.h"

namespace gambol {

// The `motion` key of a cut file.
[[nodiscard]] MotionSettings ReadMotion(const JsonNode& node);

}  // namespace gambol
