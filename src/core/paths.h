#pragma once

#include <filesystem>

#include "core/files.h"

namespace gambol {

// Throws Error unless a file or a folder is there.
inline void RequireExisting(const Path& path) {
  if (!std::filesystem::exists(path)) RequireFile(path);
}

// Absolute, through any links, and ending in its own name even if it was typed
// as "." or "out/". It need not exist.
[[nodiscard]] inline Path ResolvedFolder(const Path& folder) {
  return std::filesystem::weakly_canonical(
             std::filesystem::absolute(folder / "x"))
      .parent_path();
}

}  // namespace gambol
