#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// Adds the arms, and the props in their hands, to a figure that has its body,
// head and legs.
void ChooseArmsAndProps(const Shape& shape, const Perception& perception,
                        ChosenParts& chosen);

}  // namespace gambol
