#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// Sets the facing, its rival's chance and the view, once the legs are chosen.
void ChooseView(const Perception& perception, const RigHints& hints,
                ChosenParts& chosen);

}  // namespace gambol
