#pragma once

#include <string>
#include <vector>

namespace gambol {

// A table of names as a flag's choices.
[[nodiscard]] std::vector<std::string> ChoicesOf(const auto& names) {
  return {names.begin(), names.end()};
}

}  // namespace gambol
