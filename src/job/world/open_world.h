#pragma once

#include <vector>

#include "job/world/make_world.h"

namespace gambol {

struct WorldRequest {
  Path file;                   // A world.toml; gambol's own if empty.
  std::vector<Path> pictures;  // Dropped onto the plain.
  bool alone = false;          // Leaves the file's cast out.
  int seed = 1;
  std::vector<Path> outputs;  // Refused if one would replace an input.
};

[[nodiscard]] MadeWorld OpenWorld(const WorldRequest& request,
                                  const Progress& progress);

// Copies gambol's own world into a new or empty folder, for the user to edit,
// and returns its world.toml.
[[nodiscard]] Path InitWorld(const Path& folder);

}  // namespace gambol
