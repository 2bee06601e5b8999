#pragma once

#include "cli/command.h"

namespace gambol {

constexpr std::string_view kProgramPurpose =
    "turns one picture of a character, or a clip of it, into animation for a "
    "game";

// What every command takes.
struct CommonFlags {
  static constexpr int kMaxThreads = 1024;

  bool json = false;
  int threads = 0;

  // They point into this object.
  [[nodiscard]] std::vector<Flag> Flags() {
    return {{"--json", &json, "Print the report as JSON"},
            {.name = "--threads",
             .value = &threads,
             .help = "Threads to use; 0 is one for each core",
             .range = {{0, kMaxThreads}}}};
  }
};

}  // namespace gambol
