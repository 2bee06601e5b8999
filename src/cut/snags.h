#pragma once

#include "cut/claims.h"

namespace gambol {

// Radians that an arm can turn before it is seen to break something. Where it,
// or what it holds, ends against a slender thing that stays behind, the two are
// one thing: a shaft in both hands, a bowstring, a plait taken for an arm. An
// arm folded over paint of its own colour cannot be cut out cleanly either.
[[nodiscard]] float PlayOfSnags(const Paintwork& paint, const Claims& claims,
                                const Rig& rig, int index);

}  // namespace gambol
