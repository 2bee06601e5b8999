#pragma once

#include <span>
#include <string>

#include "cli/command.h"

// Text made from the flags' definitions, so that it cannot fall behind them.

namespace gambol {

// The flag's names, such as "--out-dir"; none for a positional argument.
[[nodiscard]] std::vector<std::string> SpellingsOf(const Flag& flag);

// What follows the flag, such as "PATH" or "left|right"; empty for a switch or
// a positional argument.
[[nodiscard]] std::string ValueNameOf(const Flag& flag);

// Its help, with its range and default.
[[nodiscard]] std::string HelpFor(const Flag& flag);

// In both, `common` are the flags that every command has as well.
[[nodiscard]] std::string ManPage(std::span<const Command> commands,
                                  std::span<const Flag> common);

// `shell` is bash, zsh or fish.
[[nodiscard]] std::string CompletionScript(std::string_view shell,
                                           std::vector<Command> commands,
                                           std::span<const Flag> common);

}  // namespace gambol
