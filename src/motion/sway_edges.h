#pragma once

#include "core/json.h"
#include "motion/warp.h"

namespace gambol {

// How a masked part's edges fare in one cell: `step_across_most`,
// `step_down_most`, `still_strip` and `tip`. The masks are of the field's box.
[[nodiscard]] Json DescribeEdges(const MoveField& field, const Mask& solid,
                                 const Mask& part);

}  // namespace gambol
