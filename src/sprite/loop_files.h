#pragma once

#include <string_view>

namespace gambol {

// The names in a loop folder. The endings follow the loop's name.

constexpr std::string_view kStripEnding = ".strip.png";
constexpr std::string_view kSidecarEnding = ".strip.json";
constexpr std::string_view kReportEnding = ".loop.report.json";

// Where a loop that has been aligned keeps its cut's frames and sidecar.
constexpr std::string_view kCutFolder = "cycle.source";

// Where a refused run puts the result before it.
constexpr std::string_view kPreviousFolder = "previous";

// A swayed loop's strip as it was before, and every swayed cell if the strip
// leaves some out.
constexpr std::string_view kUnswayedStrip = "sway.source.png";
constexpr std::string_view kSwayedFolder = "cycle.swayed";

}  // namespace gambol
