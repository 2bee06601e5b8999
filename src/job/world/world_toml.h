#pragma once

#include <span>
#include <vector>

#include "core/files.h"
#include "world/world_plan.h"

namespace gambol {

// A world whose pictures have yet to be cut. It has no figurines, and a role's
// height is 0 if that is left to its picture.
struct WorldSource {
  WorldPlan plan;
  std::vector<Path> pictures;  // One for each figurine to be.
};

// Throws Error with the line of any mistake.
[[nodiscard]] WorldSource ReadWorldToml(const Path& path);

// Adds a wandering, sociable creature for each picture, where the world opens.
void AddNewcomers(std::span<const Path> pictures, WorldSource& source);

}  // namespace gambol
