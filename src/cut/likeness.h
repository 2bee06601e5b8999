#pragma once

#include <span>

#include "cut/joins.h"

namespace gambol {

// Unmixing and blending the seams is guesswork where the paint is as fine as a
// pixel. Wherever the sheets, laid together, plainly differ from the figure,
// this gives those that show there the figure's colour. `parts` are in the
// rig's order.
void KeepLikeness(const Picture& figure, std::span<Joinable> parts);

}  // namespace gambol
