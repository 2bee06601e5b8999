#pragma once

#include <span>

#include "cut/joins.h"

namespace gambol {

// Unmixing and blending the seams is guesswork where the paint is as fine as a
// pixel. Wherever the sheets, laid together, plainly differ from the figure,
// this gives the pixel back to its owner as it was. `parts` are in the rig's
// order.
void KeepLikeness(const Picture& figure, const Claims& claims,
                  std::span<Joinable> parts);

}  // namespace gambol
