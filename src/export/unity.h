#pragma once

#include "export/atlas.h"
#include "export/delivery.h"

namespace gambol {

// A .meta that slices each page into sprites, and a clip for each move.
void WriteUnity(const SpriteSet& set, const Atlas& atlas, const Delivery& out);

}  // namespace gambol
