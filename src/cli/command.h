#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "core/files.h"
#include "core/json.h"
#include "core/progress.h"

namespace gambol {

// Commands are described as plain data, so that only command_line.cpp has to
// compile the argument parser.

// Sets a value that is given by name, such as an enumerator. See ChoiceFlag.
struct Chooser {
  std::string default_name;  // Empty if there is none.
  std::function<void(const std::string& name)> choose;
};

struct Flag {
  std::string name;  // "--out-dir", or "PICTURE" for a positional argument.
  // Where the value goes. What is there already is the default.
  std::variant<bool*, int*, double*, std::string*, Path*, std::optional<int>*,
               std::optional<double>*, std::vector<std::string>*,
               std::vector<Path>*, Chooser>
      value;
  std::string help;
  bool required = false;
  std::vector<std::string> choices;  // If any; matched in any letter case.
  std::optional<std::pair<double, double>> range;  // Of a number, inclusive.
  std::string heading;    // That --help lists it under, if not with the rest.
  bool* given = nullptr;  // If not null, set when the flag is used.
};

template <class... Values>
[[nodiscard]] bool PointsTo(const Flag& flag) {
  return (std::holds_alternative<Values*>(flag.value) || ...);
}

[[nodiscard]] inline bool IsSwitch(const Flag& flag) {
  return PointsTo<bool>(flag);
}

[[nodiscard]] inline bool TakesPath(const Flag& flag) {
  return PointsTo<Path, std::vector<Path>>(flag);
}

// Flags that do not go together, which the parser cannot know.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void RequireUsage(bool holds, const std::string& message) {
  if (!holds) throw UsageError(message);
}

struct Outcome {
  Json report;  // Printed under --json, or if there is no summary.
  std::string summary;
  std::vector<std::string> warnings;  // For stderr.
  // Items that were refused while the rest went on. If any, the status is 1.
  std::vector<std::string> failures;
};

// Prints its warnings and failures.
void PrintRemarks(const Outcome& outcome);

struct Command {
  std::string name;
  std::string purpose;
  std::vector<std::string> examples;
  std::vector<Flag> flags;
  // Owns the values that the flags point to. Throws Error to refuse.
  std::function<Outcome(const Progress&)> run;
};

}  // namespace gambol
