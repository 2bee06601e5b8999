#pragma once

#include "export/delivery.h"
#include "export/sprite_set.h"
#include "media/write_clip.h"

// Targets that hold each frame as an untrimmed cell.

namespace gambol {

// Each move starts a row, and stays on one page.
void WriteGrid(const SpriteSet& set, const Delivery& out);

void WriteApngs(const SpriteSet& set, const Delivery& out);

void WriteClips(const SpriteSet& set, ClipFormat format, const Delivery& out);

}  // namespace gambol
