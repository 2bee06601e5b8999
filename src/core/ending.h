#pragma once

#include <algorithm>
#include <cctype>
#include <string>

#include "core/files.h"

namespace gambol {

// With its dot, and in lower case however the file's name has it.
[[nodiscard]] inline std::string EndingOf(const Path& path) {
  std::string ending = path.extension().string();
  std::ranges::transform(ending, ending.begin(), [](unsigned char letter) {
    return std::tolower(letter);
  });
  return ending;
}

}  // namespace gambol
