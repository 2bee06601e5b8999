#pragma once

#include <string>

#include "report/found_loop.h"

namespace gambol {

// For a loop cut from a clip: where the cut lies, the period profile with the
// cut's length marked, and the frames on both sides of the wrap.
[[nodiscard]] std::string DrawCutFigures(const FoundLoop& loop,
                                         const CutRecord& cut);

}  // namespace gambol
