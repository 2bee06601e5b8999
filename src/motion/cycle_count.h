#pragma once

#include <string>

#include "motion/footage.h"

namespace gambol {

// How many whole cycles, of two steps each, a loop holds.
struct CycleCount {
  double cycles = 1;  // A half is a single step.
  std::string by;     // "legs", "bob" or "picture".
  // If not 0, the evidence is split between `cycles` and this many.
  int or_else = 0;
};

// No cycle is shorter than `floor_seconds`.
[[nodiscard]] CycleCount CountCycles(const Footage& filmed, bool end_on,
                                     double floor_seconds);

}  // namespace gambol
