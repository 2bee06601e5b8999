#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gambol {

// Without the spaces, line endings or byte order mark round it.
[[nodiscard]] std::string TrimmedText(std::string_view text);

// The items between its commas, trimmed. Empty ones are left out.
[[nodiscard]] std::vector<std::string> SplitAtCommas(const std::string& text);

// Empty unless the whole text is numbers, with commas between.
[[nodiscard]] std::vector<double> ReadNumbers(std::string text);

// As one word of a POSIX shell's command.
[[nodiscard]] std::string ShellWord(const std::string& text);

}  // namespace gambol
