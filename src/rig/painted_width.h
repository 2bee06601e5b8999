#pragma once

#include "image/picture.h"
#include "puppet/vec2.h"

namespace gambol {

// Half the usual width of the paint along a bone, from one change of colour to
// the next. Unlike the silhouette, this sees a limb that lies across a body.
[[nodiscard]] float PaintedRadius(const Picture& figure, Vec2 from, Vec2 to);

}  // namespace gambol
