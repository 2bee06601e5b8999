#include "film/assignment.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/core.hpp>

#include "core/error.h"
#include "core/text.h"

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

std::size_t PlaceAmong(const std::string& word,
                       std::span<const char* const> names,
                       std::string_view flag) {
  const auto found = std::ranges::find(names, cv::toLowerCase(word));
  if (found == names.end()) {
    throw Error(fmt::format("{} does not know \"{}\"; choose from {}", flag,
                            word, fmt::join(names, ", ")));
  }
  return found - names.begin();
}

}  // namespace gambol
