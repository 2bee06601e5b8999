#pragma once

#include "cut/cut.h"

namespace gambol {

constexpr int kCutMargin = 4;  // Clear pixels round a figure being cut.

// Cut(), with all that the rig's finish asks but for its medium: erasures,
// decals and the look. The puppet's plane is the figure's, moved right and down
// by kCutMargin.
[[nodiscard]] CutPuppet FinishedCut(const Picture& figure, const Rig& rig,
                                    bool pixel_art);

}  // namespace gambol
