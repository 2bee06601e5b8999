#pragma once

#include "rig/choose_parts.h"

namespace gambol {

// Sets the facing, its chance and the view, once the legs are chosen.
void ChooseView(const Perception& perception, const RigHints& hints,
                ChosenParts& chosen);

// A figure seen from the front goes, and strikes, to the side of its weapon,
// unless it seems to look the other way.
void FaceWeapon(const Shape& shape, ChosenParts& chosen);

}  // namespace gambol
