#pragma once

#include "motion/flow.h"

namespace gambol {

// Improves a flow that is right to about a pixel, by that many rounds of Brox
// and others' variational method, "High Accuracy Optical Flow Estimation Based
// on a Theory for Warping" (2004).
void RefineFlow(const Premultiplied& from, const Premultiplied& to, int rounds,
                Flow& flow);

}  // namespace gambol
