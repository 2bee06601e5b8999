#pragma once

#include "rig/find_rig.h"

namespace gambol {

// Whether cutting by this reading would more likely tear than help.
[[nodiscard]] bool IsUnclear(const Reading& reading);

// The reading's rig; or if that is unclear, the figure as one uncut part, which
// can only rock, bounce and squash.
[[nodiscard]] Rig TrustedRig(const Reading& reading);

}  // namespace gambol
