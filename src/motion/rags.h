#pragma once

#include "motion/sources.h"

namespace gambol {

// Where limbs pass, paint that one drawing hides is placed by guess, and leaves
// speckle, slivers, cracks and loose scraps. Takes those from `made`. What is
// as thin or loose in the drawings stays. They are the size of `sources`, and
// `made` a whole number of times that.
void TrimRags(const Premultiplied& first, const Premultiplied& second,
              const Sources& sources, Premultiplied& made);

}  // namespace gambol
