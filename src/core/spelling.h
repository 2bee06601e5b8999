#pragma once

#include <string_view>

namespace gambol {

// More than this many edits make another word, not a slip.
constexpr int kMostSlips = 2;

// Levenshtein's distance from a typed word, in any letter case, to a name in
// small letters. Only the start of a very long word counts.
[[nodiscard]] int EditsBetween(std::string_view word, std::string_view name);

}  // namespace gambol
