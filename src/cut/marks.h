#pragma once

#include <vector>

#include "cut/sheet.h"

namespace gambol {

struct Unmarked {
  Picture figure;
  std::vector<Sheet> decals;  // What was painted at each of them.
};

// Paints out the erasures and the decals with what surrounds them. A mark that
// is a hole in the figure is healed, and one that hangs in the air is cleared.
// Throws Error if no small mark is at a point.
[[nodiscard]] Unmarked EraseMarks(const Picture& figure, const Finish& finish,
                                  bool hard_edged);

}  // namespace gambol
