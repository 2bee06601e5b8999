#pragma once

#include <string>
#include <vector>

#include "core/progress.h"
#include "image/picture.h"
#include "job/world/world_toml.h"

namespace gambol {

struct MadeWorld {
  WorldPlan plan;
  std::vector<Picture> textures;  // One for each figurine.
};

// Cuts every picture into a puppet. Throws Error for one that cannot be.
[[nodiscard]] MadeWorld MakeWorld(const WorldSource& source,
                                  const Progress& progress);

// Writes gambol's own world.toml and its cast into an empty folder, and returns
// the former.
Path WriteOwnWorld(const Path& folder);

}  // namespace gambol
