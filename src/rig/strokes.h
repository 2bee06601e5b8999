#pragma once

#include "core/json.h"
#include "core/json_node.h"
#include "image/picture.h"
#include "rig/rig.h"

namespace gambol {

// The `strokes` key of a cut file, on a picture of that `size`, scaled.
[[nodiscard]] std::vector<BrushStroke> ReadStrokes(const JsonNode& node,
                                                   cv::Size size, float scale);

[[nodiscard]] Json StrokesJson(std::span<const BrushStroke> strokes,
                               cv::Size size);

// Refuses a stroke that names a part that the rig does not have.
void RequireStrokedParts(const JsonNode& node, const Rig& rig);

// `figure` after those of the strokes that name no part: each gives back the
// pixels of `picture`, or erases.
[[nodiscard]] Picture Brushed(const Picture& figure, const Picture& picture,
                              std::span<const BrushStroke> strokes);

}  // namespace gambol
