#pragma once

#include "film/loop/cut.h"
#include "sprite/animation.h"
#include "sprite/cells.h"

namespace gambol {

[[nodiscard]] Footage AsFootage(const Cells& cells, const Animation& animation);

// Fills in what a game needs and a clip does not say: the pivot, the events,
// the ground speed and, unless they are set, the view and the facing. Returns
// further keys for the sidecar.
[[nodiscard]] Json ReadCells(const Cells& cells, const Footage& shown,
                             const Cut& cut, const StateTraits& traits,
                             Animation& animation);

}  // namespace gambol
