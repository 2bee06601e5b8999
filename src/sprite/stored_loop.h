#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "sprite/animation.h"
#include "sprite/cells.h"
#include "sprite/loop_files.h"

namespace gambol {

// A loop folder, read back.
struct StoredLoop {
  Path folder;
  std::string name;  // That its files begin with.
  Json sidecar;
  // Every frame of cycle/, decoded on demand, with lengths in its pixels.
  Animation cycle;
  // With this, WriteCycle would make the same cells again.
  std::optional<CellFit> fit;

  [[nodiscard]] Path File(std::string_view ending) const {
    return folder / (name + std::string(ending));
  }
};

// `path` is a loop folder, its sidecar or its strip. Throws Error if the folder
// is incomplete or the sidecar is damaged.
[[nodiscard]] StoredLoop ReadLoop(const Path& path);

// The loop as it was before any alignment.
[[nodiscard]] StoredLoop ReadCut(const StoredLoop& loop);

// Every frame as a cell, those that the strip leaves out too, with lengths in
// cell pixels.
[[nodiscard]] Animation AsCells(const StoredLoop& loop);

// The sidecars in `folder` and in the folders just inside it and in their
// loop/, where a set keeps them; the usual moves first.
[[nodiscard]] std::vector<Path> FindSidecars(const Path& folder);

// Puts them in that order.
void SortSidecars(std::vector<Path>& sidecars);

}  // namespace gambol
