#pragma once

#include "image/picture.h"

namespace gambol {

// On flat paint, what lies between two pieces of one material is that material.
// This draws straight lines across the `wanted` pixels from `sound` paint to
// sound paint of the same colour, and gives each pixel the colour of the
// shortest that passes through it; so a straight edge is continued exactly.
// The result is clear wherever no line passes.
[[nodiscard]] Picture ColoursOfChords(const Picture& picture, const Mask& sound,
                                      const Mask& wanted, float longest);

}  // namespace gambol
