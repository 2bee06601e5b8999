#pragma once

#include "cut/paintwork.h"
#include "rig/rig.h"

namespace gambol {

// Of the figure's size: the widest limb that a trunk's paint runs on under.
constexpr float kWidestCrossing = 0.14F;

// For each pixel, the index of the part that owns it. A lower index is in
// front.
using Claims = cv::Mat1b;
constexpr int kUnclaimed = 255;  // Only where the picture is clear.

// The place of a part in the rig's list; the body's, for an empty name.
[[nodiscard]] int IndexOfPart(const Rig& rig, const std::string& name);

// Shares out the figure's paint. A part claims what lies in its capsules and is
// of its colours, before any part behind it does, and the seams follow painted
// edges where they can. A line between two parts goes to the one in front. The
// figure needs a clear border of one pixel.
[[nodiscard]] Claims ClaimPaint(const Paintwork& paint, const Rig& rig);

}  // namespace gambol
