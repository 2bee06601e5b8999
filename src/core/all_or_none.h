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

// Changes all the folders or none, in one Handover.
void ReplaceAllOrNone(std::span<const Replacement> replacements);

}  // namespace gambol
