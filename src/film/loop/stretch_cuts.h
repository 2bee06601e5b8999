#pragma once

#include "film/loop/cut.h"
#include "motion/footage.h"

// Parts of a clip that is too long for a strip and holds no cycle. Each is a
// lively stretch between two moments of rest.

namespace gambol {

// A loop that plays the stretch forwards and back, and so has no seam.
[[nodiscard]] Cut ThereAndBackCut(const Footage& footage);

// `whole`, or a stretch of it if it is too long to play as a strip.
[[nodiscard]] Cut Shortened(const Footage& footage, const Cut& whole);

}  // namespace gambol
