#pragma once

#include "image/picture.h"

namespace gambol {

// The figure with each window through it painted in the mean colour of its
// frame, so that a doorway reads as one torso and not as two limbs. A window is
// an upright, symmetric hole with a level sill; the gap inside a bent arm or
// between two legs is none.
[[nodiscard]] Picture WithWindowsShut(const Picture& figure);

}  // namespace gambol
