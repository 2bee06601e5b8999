#pragma once

#include "support/figures/features.h"
#include "support/figures/trunk.h"

namespace gambol::figures {

// What figures wear and carry that hides their shape.

// A brim, dome, ruff of petals or shock of hair, far larger than the skull.
void AddHeaddress(Sketch& sketch, const Face& face);

// Boxes, jars and spires along a back whose middle is `top`.
void AddBaggage(Sketch& sketch, Vec2 top, float half_length);

// A cloth over the trunk and the tops of the legs.
void AddCaparison(Sketch& sketch, const Trunk& trunk);

}  // namespace gambol::figures
