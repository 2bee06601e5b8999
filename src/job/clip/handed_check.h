#pragma once

#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "film/item_search.h"

namespace gambol {

struct HandedCheckOptions {
  // One of these three.
  std::vector<Path> images;
  Path frames_dir;
  Path strip;

  HandedItem item;
  Direction direction;
  std::string state;
  ItemMarks marks;
  std::vector<Path> references;  // They show the whole marker, and so its size.
  Path report;
  Path board;
};

// Checks that an item stays on its own side in every frame. The report's
// "failures" say where it does not.
Json HandedCheck(const HandedCheckOptions& options);

}  // namespace gambol
