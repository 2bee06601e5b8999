#pragma once

#include <optional>
#include <string>
#include <vector>

#include "motion/direction.h"
#include "sprite/stored_loop.h"

namespace gambol {

// One move's loop folder for one direction.
struct SetMember {
  Path given;  // As it was named.
  StoredLoop loop;
  std::optional<Direction> direction;  // If views were given.
};

// Throws Error if a folder is incomplete or listed twice, the folders hold
// different moves, or there are views but not one of its own for each.
[[nodiscard]] std::vector<SetMember> ReadLoopSet(
    const std::vector<Path>& loop_dirs, const std::vector<std::string>& views);

}  // namespace gambol
