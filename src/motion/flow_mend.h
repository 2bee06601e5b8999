#pragma once

#include "motion/flow.h"

namespace gambol {

// Paint that is hidden in `to` has nothing to match, and its vectors are
// chance. It is known by `back` not returning it, and takes the motion of the
// paint that it is most closely joined to, without crossing an outline: after
// Revaud and others, "EpicFlow" (2015).
[[nodiscard]] Flow MendFlow(const Premultiplied& from, const Premultiplied& to,
                            const Flow& flow, const Flow& back);

}  // namespace gambol
