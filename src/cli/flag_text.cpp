#include <fmt/format.h>

#include <type_traits>

#include "cli/manual.h"

namespace gambol {
namespace {

std::string DefaultOf(const Flag& flag) {
  return std::visit(
      []<class Target>(const Target& value) -> std::string {
        using Value = std::remove_pointer_t<Target>;
        if constexpr (std::is_same_v<Value, Chooser>) {
          return value.default_name;
        } else if constexpr (std::is_convertible_v<Value, std::string>) {
          return *value;
        } else if constexpr (std::is_same_v<Value, int> ||
                             std::is_same_v<Value, double>) {
          return fmt::format("{}", *value);
        } else {
          return "";
        }
      },
      flag.value);
}

}  // namespace

std::string ValueNameOf(const Flag& flag) {
  if (IsSwitch(flag) || SpellingsOf(flag).empty()) return "";
  if (!flag.choices.empty()) {
    return fmt::format("{}", fmt::join(flag.choices, "|"));
  }
  if (TakesPath(flag)) return "PATH";
  return PointsTo<std::string, std::vector<std::string>>(flag) ? "TEXT"
                                                               : "NUMBER";
}

std::string HelpFor(const Flag& flag) {
  std::vector<std::string> notes;
  if (flag.range) {
    notes.push_back(
        fmt::format("{} to {}", flag.range->first, flag.range->second));
  }
  if (!flag.choices.empty() && SpellingsOf(flag).empty()) {
    notes.push_back(fmt::format("{}", fmt::join(flag.choices, "|")));
  }
  if (flag.required) {
    notes.emplace_back("required");
  } else if (!DefaultOf(flag).empty()) {
    notes.push_back("default " + DefaultOf(flag));
  }
  return notes.empty()
             ? flag.help
             : fmt::format("{} [{}]", flag.help, fmt::join(notes, "; "));
}

}  // namespace gambol
