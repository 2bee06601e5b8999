#pragma once

#include "motion/flow.h"

namespace gambol {

// The frame `to` drawn back along the flow, which should look like the frame
// that the flow comes from. Past its edges, `to` is clear.
[[nodiscard]] Premultiplied PulledBack(const Premultiplied& to,
                                       const Flow& flow);

}  // namespace gambol
