#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <variant>
#include <vector>

#include "cli/command.h"
#include "core/dials.h"

namespace gambol {

// The lists, one after another.
[[nodiscard]] inline std::vector<Flag> Joined(
    std::initializer_list<std::vector<Flag>> lists) {
  std::vector<Flag> flags;
  for (const std::vector<Flag>& list : lists) {
    flags.insert(flags.end(), list.begin(), list.end());
  }
  return flags;
}

// Has --help list the flags under `heading`. Using any of them sets `given`.
[[nodiscard]] inline std::vector<Flag> Grouped(const std::string& heading,
                                               std::vector<Flag> flags,
                                               bool* given = nullptr) {
  for (Flag& flag : flags) {
    flag.heading = heading;
    flag.given = given;
  }
  return flags;
}

// A flag for each dial, which points into `settings`.
template <class Settings>
[[nodiscard]] std::vector<Flag> DialFlags(const auto& dials,
                                          Settings& settings) {
  std::vector<Flag> flags;
  for (const Dial<Settings>& dial : dials) {
    Flag& flag = flags.emplace_back(Flag{.name = "--" + std::string(dial.key),
                                         .help = std::string(dial.help)});
    std::ranges::replace(flag.name, '_', '-');
    std::visit([&](auto member) { flag.value = &(settings.*member); },
               dial.member);
    if (dial.most > dial.least) flag.range = {{dial.least, dial.most}};
  }
  return flags;
}

}  // namespace gambol
