#pragma once

#include <optional>

#include "core/files.h"
#include "core/json.h"

namespace gambol {

struct TraceJob {
  Path input;  // A picture or a cut file.
  Path out;    // .json or .svg; NAME.parts.json beside the input if empty.
  std::optional<double> tolerance;  // Pixels; by the figure's size if none.
};

// Cuts the figure as `animate` would, and writes its parts as outlines. Returns
// the report.
[[nodiscard]] Json TraceParts(const TraceJob& job);

}  // namespace gambol
