#pragma once

#include "support/figures/features.h"
#include "support/figures/limbs.h"

namespace gambol::figures {

// What insects, crabs and spiders share.

[[nodiscard]] LimbStyle JointedLegs(Dice& dice, const Colour& shell);

Face AddRoundHead(Sketch& sketch, const Joint& neck, const Joint& skull,
                  float turn, const Colour& colour);

}  // namespace gambol::figures
