#pragma once

#include "rig/cut_values.h"
#include "rig/finish_json.h"
#include "rig/written_parts.h"

namespace gambol {

// The `parts` key of a cut file.

constexpr std::size_t kMaxParts = 64;
constexpr auto kPartKeys = std::to_array<std::string_view>(
    {"name", "kind", "side", "parent", "joints", "outline", "copy_of", "hidden",
     "materials", "paint", "accordion", "flip_bend"});

// The parts have distinct names and sound references.
[[nodiscard]] std::vector<WrittenPart> ReadParts(
    std::span<const JsonNode> items, const CutContext& context);

[[nodiscard]] Json PartsJson(const Rig& rig, cv::Size size);

}  // namespace gambol
