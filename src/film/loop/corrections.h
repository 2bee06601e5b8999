#pragma once

#include "film/loop/cut.h"
#include "sprite/animation.h"

namespace gambol {

// Each takes the cut's frames as an animation, changes how they are made if
// that is called for, and says what it did in `report`.

// Undoes drift and growth. The frames grow if the figure would leave them.
// Returns where each frame is put.
std::function<Reframing(int)> HoldInPlace(Animation& animation,
                                          const Footage& footage,
                                          const Cut& cut,
                                          const CutOptions& options,
                                          Json& report);

// Takes back a redrawing at the wrap. `next` is the frame after the last.
void BlendWrap(Animation& animation, const Picture& next, double seam_max,
               Json& report);

}  // namespace gambol
