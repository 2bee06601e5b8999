#pragma once

#include <string>

#include "export/delivery.h"

// Small games in which `hero` fights `enemy`. Both are names of characters that
// have been exported to `target` in the same folder.

namespace gambol {

struct DemoCast {
  std::string target;
  std::string hero;
  std::string enemy;
};

// For Phaser or PixiJS.
void WriteWebDemo(const DemoCast& cast, const Delivery& out);

void WriteGodotDemo(const DemoCast& cast, const Delivery& out);

}  // namespace gambol
