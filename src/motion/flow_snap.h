#pragma once

#include "motion/flow.h"

namespace gambol {

// The paint and a pixel round it, short of the frame's border.
[[nodiscard]] Mask FlowDomain(const Premultiplied& frame);

// Where two motions meet, gives each pixel the neighbouring one that matches
// best, so that the border between them comes to lie on the limb's outline.
void SnapFlow(const Premultiplied& from, const Premultiplied& to, Flow& flow);

}  // namespace gambol
