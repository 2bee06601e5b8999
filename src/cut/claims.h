#pragma once

#include "cut/paintwork.h"
#include "rig/rig.h"

namespace gambol {

// For each pixel, the index of the part that owns it. A lower index is in
// front.
using Claims = cv::Mat1b;
constexpr int kUnclaimed = 255;  // Only where the picture is clear.

// Shares out the figure's paint. Each part is sure of the core of its capsules,
// unless a part in front lies over it; from there the claims spread until they
// meet, which they tend to do on a painted edge. The line between two parts
// goes to the one in front. The figure needs a clear border of one pixel.
[[nodiscard]] Claims ClaimPaint(const Paintwork& paint, const Rig& rig);

}  // namespace gambol
