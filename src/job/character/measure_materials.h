#pragma once

#include <vector>

#include "core/files.h"
#include "core/json.h"

namespace gambol {

struct PaletteJob {
  std::vector<Path> pictures;
  Path out;  // If empty, nothing is written.
  bool force = false;
};

// Measures the materials that the figures share. Returns the report.
[[nodiscard]] Json MeasureMaterials(const PaletteJob& job);

}  // namespace gambol
