#pragma once

#include "motion/flow.h"

namespace gambol {

// Where two motions meet, gives each pixel the neighbouring one that matches
// best, so that the border between them comes to lie on the limb's outline.
void SnapFlow(const Premultiplied& from, const Premultiplied& to, Flow& flow);

// Improves a flow that is right to about a pixel, by that many rounds of Brox
// and others' variational method, "High Accuracy Optical Flow Estimation Based
// on a Theory for Warping" (2004).
void RefineFlow(const Premultiplied& from, const Premultiplied& to, int rounds,
                Flow& flow);

}  // namespace gambol
