#pragma once

#include <span>

#include "core/json.h"
#include "job/project/project.h"

namespace gambol {

// The report of a dry run: which of the `chosen` a build would make or export
// and why, and the bill for their filmed moves. Changes and sends nothing.
[[nodiscard]] Json PlanBuild(const Project& project,
                             std::span<const CharacterSettings* const> chosen,
                             bool force);

}  // namespace gambol
