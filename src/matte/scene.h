#pragma once

#include "image/frame.h"
#include "matte/options.h"

namespace gambol {

// The figure that stands out from a painted scene, at the picture's size: the
// thing near the middle that is walled in by strong edges and has colours that
// the border lacks. Empty if nothing stands out.
[[nodiscard]] Picture LiftFromScene(const Frame& still, Decontam decontam);

}  // namespace gambol
