#pragma once

#include <opencv2/core.hpp>

#include "core/json.h"
#include "core/json_node.h"
#include "rig/written_parts.h"

namespace gambol {

// The `parts` key of a cut file, on a picture of that `size`.

constexpr std::size_t kMaxParts = 64;
constexpr auto kPartKeys =
    std::to_array<std::string_view>({"name", "kind", "side", "parent", "joints",
                                     "outline", "copy_of", "hidden"});

// [x, y], inside the picture.
[[nodiscard]] Vec2 ReadPoint(const JsonNode& node, cv::Size size);

// The parts have distinct names, at most one body, and sound references.
[[nodiscard]] std::vector<WrittenPart> ReadParts(
    std::span<const JsonNode> items, cv::Size size);

[[nodiscard]] Json PointJson(Vec2 point, cv::Size size);
[[nodiscard]] Json PartsJson(std::span<const Part> parts, cv::Size size);

}  // namespace gambol
