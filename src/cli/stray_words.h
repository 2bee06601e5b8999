#pragma once

#include <span>
#include <string>

#include "cli/command.h"

namespace gambol {

// What to tell someone whose command line had a word that fits nowhere.

// For a first word that is none of the `commands`.
[[nodiscard]] std::string ExplainUnknownCommand(
    const std::string& word, std::span<const Command> commands);

// For a flag that `command` lacks, or a value too many.
[[nodiscard]] std::string ExplainStrayWord(const std::string& word,
                                           const Command& command);

}  // namespace gambol
