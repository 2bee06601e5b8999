#pragma once

#include "core/json.h"
#include "core/json_node.h"

namespace gambol {

// A cut file's `edits` and `order` say how its parts differ from those that are
// found. `found` and `wanted` are lists as PartsJson() writes them.

// The found parts with the edits laid over them; either key may be null. A key
// that a person wrote keeps its line, for refusals.
[[nodiscard]] std::vector<JsonNode> EditedParts(const Json& found,
                                                const JsonNode* edits,
                                                const JsonNode* order);

// An object with `edits`, and `order` if need be, that make `found` `wanted`.
[[nodiscard]] Json EditsFrom(const Json& found, const Json& wanted);

}  // namespace gambol
