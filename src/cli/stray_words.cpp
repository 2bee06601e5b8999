#include "cli/stray_words.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "cli/flags/common_flags.h"
#include "core/spelling.h"

namespace gambol {
namespace {

// Offers the first name that `word` begins, or else one that it is a slip for.
template <class Items>
std::string Guess(std::string_view word, const Items& items) {
  const auto slips = [&](const auto& item) {
    return item.name.starts_with(word) ? 0 : EditsBetween(word, item.name);
  };
  const auto& nearest = *std::ranges::min_element(items, {}, slips);
  return slips(nearest) <= kMostSlips
             ? fmt::format("; did you mean {}?", nearest.name)
             : "";
}

bool Exists(const std::string& word) {
  std::error_code too_long;
  return std::filesystem::exists(word, too_long);
}

}  // namespace

std::string ExplainUnknownCommand(const std::string& word,
                                  std::span<const Command> commands) {
  const std::string guess = Guess(word, commands);
  if (guess.empty() && Exists(word)) {
    return fmt::format("a command comes first, as in: gambol animate {}", word);
  }
  return fmt::format("there is no command called {}{}", word, guess);
}

std::string ExplainStrayWord(const std::string& word, const Command& command) {
  if (word.starts_with('-')) {
    CommonFlags common;
    std::vector<Flag> flags = command.flags;
    std::ranges::copy(common.Flags(), std::back_inserter(flags));
    const std::string name = word.substr(0, word.find('='));
    const std::size_t letters =
        std::min(name.find_first_not_of('-'), name.size());
    return fmt::format("{} has no flag {}{}", command.name, name,
                       Guess("--" + name.substr(letters), flags));
  }
  if (command.name == "animate" && Exists(word)) {
    return "animate takes one character; for several, run gambol init and "
           "gambol build in their folder";
  }
  return fmt::format(
      "{} has no place for \"{}\"; repeat a flag for each value, and put "
      "quotes round a name with spaces",
      command.name, word);
}

}  // namespace gambol
