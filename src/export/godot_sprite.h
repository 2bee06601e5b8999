#pragma once

#include "export/atlas.h"
#include "export/delivery.h"

namespace gambol {

// SpriteFrames, and a scene that plays them, for Godot `version` 3 or 4.
void WriteGodotSprite(const SpriteSet& set, const Atlas& atlas, int version,
                      const Delivery& out);

}  // namespace gambol
