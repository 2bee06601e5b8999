#pragma once

#include "image/frame.h"
#include "matte/options.h"

namespace gambol {

// The figure that stands in a field of two flat colours, such as a sky and an
// earth, at the picture's size. A gap that shows the field stays open; a mark
// that merely has the colour of the field's other half is kept. Empty if the
// picture is not of that kind.
[[nodiscard]] Picture LiftFromField(const Frame& still, Decontam decontam);

}  // namespace gambol
