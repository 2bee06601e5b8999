#pragma once

#include <array>
#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "cli/command.h"

namespace gambol {

// A table of names as a flag's choices.
[[nodiscard]] std::vector<std::string> ChoicesOf(const auto& names) {
  return {names.begin(), names.end()};
}

template <class Value>
using NamedValues = std::vector<std::pair<std::string, Value>>;

[[nodiscard]] inline NamedValues<bool> AutoOrOff() {
  return {{"auto", true}, {"off", false}};
}

// For a setting that says whether to refuse.
[[nodiscard]] inline NamedValues<bool> WarnOrRefuse() {
  return {{"warn", false}, {"refuse", true}};
}

// A flag that takes one of the names, and stores the value that goes with it.
template <class Value>
[[nodiscard]] Flag ChoiceFlag(
    std::string name, Value* value, std::string help,
    const std::type_identity_t<NamedValues<Value>>& choices) {
  Chooser chooser{.choose = [value, choices](const std::string& chosen) {
    for (const auto& [word, meaning] : choices) {
      if (word == chosen) *value = meaning;
    }
  }};
  std::vector<std::string> words;
  for (const auto& [word, meaning] : choices) {
    words.push_back(word);
    if constexpr (std::equality_comparable<Value>) {
      if (meaning == *value) chooser.default_name = word;
    }
  }
  return {.name = std::move(name),
          .value = chooser,
          .help = std::move(help),
          .choices = words};
}

// The same for an enumeration, or an optional one, with its names in order.
template <class Value, class Name, std::size_t Count>
[[nodiscard]] Flag ChoiceFlag(std::string name, Value* value, std::string help,
                              const std::array<Name, Count>& names) {
  using Enum = decltype(std::optional(*value))::value_type;
  NamedValues<Value> choices;
  for (const Name& word : names) {
    choices.emplace_back(word, static_cast<Enum>(choices.size()));
  }
  return ChoiceFlag(std::move(name), value, std::move(help), choices);
}

}  // namespace gambol
