#pragma once

#include "core/files.h"
#include "core/json_node.h"

namespace gambol {

// What the files that people write have in common: cut files, projects, worlds.

// Throw Error, with the line, unless the file is well formed and within limits.
[[nodiscard]] JsonNode ReadJsonFile(const Path& path);
[[nodiscard]] JsonNode ReadTomlFile(const Path& path);

// Refuses a file whose "version" is past `newest`.
void RequireVersion(const JsonNode& root, int newest);

// The path that a node names from `folder`. It may have been typed on Windows.
[[nodiscard]] Path ReadPath(const JsonNode& node, const Path& folder);

}  // namespace gambol
