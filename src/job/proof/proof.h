#pragma once

#include <string>

#include "job/character/make_puppet.h"

namespace gambol {

// Pictures for checking a cut.

// The assembled puppet on transparency, at the picture's size.
[[nodiscard]] Picture RestProof(const Picture& figure, const Rig& rig);

// The figure under a grid of the picture's coordinates, with joints and seams.
[[nodiscard]] Picture GridProof(const Picture& figure, const Rig& rig);

// Every piece by itself, with the paint that was restored behind the others.
[[nodiscard]] Picture ExplodedProof(const Picture& figure, const Rig& rig);

// Frames of a move. A walk or run has its planted feet ringed, over a ground
// with marks that they should keep to, and its footfall chart below.
[[nodiscard]] Picture GaitProof(const Picture& figure, const Rig& rig,
                                const std::string& state);

}  // namespace gambol
