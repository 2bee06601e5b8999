#pragma once

#include "export/atlas.h"
#include "export/delivery.h"

// The JSON atlases of engines that run in a browser.

namespace gambol {

void WritePixi(const SpriteSet& set, const Atlas& atlas, const Delivery& out);
void WritePhaser(const SpriteSet& set, const Atlas& atlas, const Delivery& out);
void WriteAseprite(const SpriteSet& set, const Atlas& atlas,
                   const Delivery& out);

}  // namespace gambol
