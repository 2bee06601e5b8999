#pragma once

namespace gambol {

// Parses the arguments, runs the command and prints its outcome. Returns the
// exit status: 0 when done, 1 for a refusal, 2 for a wrong command line.
[[nodiscard]] int RunCommandLine(int argc, const char* const* argv);

}  // namespace gambol
