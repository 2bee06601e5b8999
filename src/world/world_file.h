#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/world_plan.h"

namespace gambol {

// A plan as the bytes that a page fetches. They are read only by the module
// that is published with them, so they have no version.
[[nodiscard]] std::string EncodeWorldFile(WorldPlan plan);

// Nothing if the bytes are cut short, or describe a world that could not be run
// safely.
[[nodiscard]] std::optional<WorldPlan> DecodeWorldFile(std::string_view bytes);

}  // namespace gambol
