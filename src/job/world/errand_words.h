#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/json_node.h"
#include "world/world_plan.h"

namespace gambol {

// Reads a list of chores such as "go nearest patch" and "wait 2". `names` are
// the cast's, and `self` is the index of the one whose errand it is. Throws
// Error, with the line, for any that could never be done.
[[nodiscard]] std::vector<Chore> ReadErrand(const JsonNode& list,
                                            std::span<const std::string> names,
                                            int self,
                                            std::span<const Landmark> in_reach);

}  // namespace gambol
