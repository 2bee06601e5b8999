#pragma once

#include "cut/claims.h"

namespace gambol {

// Claims the paint, and brings the rig into line with what each part got: a rig
// is only roughly right, and a part holds on to its parent only if both have
// paint where it turns. A limb that comes out from under its parent is put
// behind it, an arm that got no paint is laid where its prop meets the body, a
// loose part hangs from one that it touches, and a root joint that is nowhere
// near where the two meet is moved there.
[[nodiscard]] Claims SettleClaims(const Paintwork& paint, Rig& rig);

// The share of a limb's length that is not under its parent's paint.
[[nodiscard]] float ShareShown(const Claims& claims, const Rig& rig, int index);

}  // namespace gambol
