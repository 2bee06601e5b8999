#pragma once

#include <string>

#include "report/found_loop.h"

namespace gambol {

// SVG shapes for a loop's collider, hitboxes and sockets, laid out like the
// cells of its strip.
[[nodiscard]] std::string DrawCombat(const FoundLoop& loop);

}  // namespace gambol
