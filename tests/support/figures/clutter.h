#pragma once

#include "support/figures/sketch.h"
#include "support/figures/style.h"

namespace gambol::figures {

// Folds, spots, stripes and highlights, which mean nothing.
void AddClutter(Sketch& sketch, ColourPatch& patch, const PaintStyle& style);

}  // namespace gambol::figures
