#pragma once

#include <functional>
#include <span>

#include "core/files.h"

namespace gambol {

// The arguments of ReplaceOwnFiles.
struct Replacement {
  Path folder;
  Path staged;
  std::function<bool(const Path&)> outdated;
};

// Changes all the folders or none. They are checked first, and the files are
// then moved by a process of its own, which finishes even if this one is
// killed.
void ReplaceAllOrNone(std::span<const Replacement> replacements);

}  // namespace gambol
