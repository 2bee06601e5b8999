#pragma once

#include <span>
#include <string>
#include <string_view>

namespace gambol {

struct Assignment {
  std::string name;
  std::string value;
};

// Splits "NAME=VALUE" at its first '=' and trims both. Throws Error, naming the
// `flag` and its `form`, if either is missing.
[[nodiscard]] Assignment ReadAssignment(const std::string& text,
                                        std::string_view flag,
                                        std::string_view form);

// The place of `word` among `names`, in any letter case. Throws Error, listing
// them, if it has none.
[[nodiscard]] std::size_t PlaceAmong(const std::string& word,
                                     std::span<const char* const> names,
                                     std::string_view flag);

}  // namespace gambol
