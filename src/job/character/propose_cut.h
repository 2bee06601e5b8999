#pragma once

#include "core/files.h"
#include "core/json.h"

namespace gambol {

struct ProposeCutJob {
  Path input;          // A picture, or a cut file to complete.
  Path out;            // If empty, NAME.cut.json beside the picture.
  bool force = false;  // Replace `out` if it exists.
};

// Writes a whole cut file, and returns a report of what was found.
[[nodiscard]] Json ProposeCut(const ProposeCutJob& job);

}  // namespace gambol
