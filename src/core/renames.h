#pragma once

#include <span>

#include "core/files.h"

namespace gambol {

// Of a file or folder, to a free name on the same file system.
struct Rename {
  Path from;
  Path to;
};

// Makes all the renames, in order, or none: if one fails, those before it are
// undone, and why it failed is returned. A process of its own does the work,
// which finishes even if this one is interrupted or killed.
[[nodiscard]] std::error_code RenameAllOrNone(std::span<const Rename> renames);

}  // namespace gambol
