#include "film/assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "core/error.h"

namespace gambol {

Assignment ReadAssignment(const std::string& text, std::string_view flag,
                          std::string_view form) {
  const std::size_t sign = text.find('=');
  if (sign != std::string::npos) {
    Assignment assignment{TrimmedText(text.substr(0, sign)),
                          TrimmedText(text.substr(sign + 1))};
    if (!assignment.name.empty() && !assignment.value.empty()) {
      return assignment;
    }
  }
  throw Error(
      fmt::format("{} \"{}\" is incomplete; write {}", flag, text, form));
}

std::string TrimmedText(std::string_view text) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  constexpr std::string_view kSpaces = " \t\r\n";
  if (text.starts_with(kByteOrderMark)) {
    text.remove_prefix(kByteOrderMark.size());
  }
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(kSpaces) + 1));
}

std::string InSmallLetters(std::string text) {
  for (char& letter : text) {
    letter =
        static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

std::size_t PlaceAmong(const std::string& word,
                       std::span<const char* const> names,
                       std::string_view flag) {
  const auto found = std::ranges::find(names, InSmallLetters(word));
  if (found == names.end()) {
    throw Error(fmt::format("{} does not know \"{}\"; choose from {}", flag,
                            word, fmt::join(names, ", ")));
  }
  return found - names.begin();
}

}  // namespace gambol
