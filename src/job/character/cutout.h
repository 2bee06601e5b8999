#pragma once

#include "core/files.h"
#include "core/json.h"
#include "matte/cutout.h"

namespace gambol {

struct CutoutJob {
  Path picture;
  Path out;  // If empty, NAME_cutout.png beside the picture.
  CutoutOptions options;
  // Also write NAME.check.png: the figure over white, black and two colours.
  bool check_sheet = false;
};

// Writes the figure on transparency, and returns the report.
Json WriteCutout(const CutoutJob& job);

}  // namespace gambol
