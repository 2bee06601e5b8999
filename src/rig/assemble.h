#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// Makes the chosen parts a rig, in the pixels of the Shape: pairs the limbs,
// supplies the far ones that the picture hides, and gives every part its name,
// parent and place in the order.
[[nodiscard]] Rig Assemble(const Shape& shape, const Perception& perception,
                           const ChosenParts& chosen);

}  // namespace gambol
