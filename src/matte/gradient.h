#pragma once

#include "image/frame.h"
#include "matte/options.h"

namespace gambol {

// The figure that stands before a smooth gradient of any steepness, at the
// picture's size. Empty if the picture is not of that kind.
[[nodiscard]] Picture LiftFromGradient(const Frame& still, Decontam decontam);

}  // namespace gambol
