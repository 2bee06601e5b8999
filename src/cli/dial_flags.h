#pragma once

#include <algorithm>

#include "cli/command.h"
#include "core/dials.h"

namespace gambol {

// Adds a flag for each dial, which points into `settings`.
template <class Settings>
void AddDialFlags(const auto& dials, Settings& settings,
                  const std::string& heading, std::vector<Flag>& flags) {
  for (const Dial<Settings>& dial : dials) {
    Flag& flag = flags.emplace_back(Flag{.name = "--" + std::string(dial.key),
                                         .help = std::string(dial.help),
                                         .heading = heading});
    std::ranges::replace(flag.name, '_', '-');
    std::visit([&](auto member) { flag.value = &(settings.*member); },
               dial.member);
    if (dial.most > dial.least) flag.range = {{dial.least, dial.most}};
  }
}

}  // namespace gambol
