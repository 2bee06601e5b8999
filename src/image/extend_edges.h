#pragma once

#include "image/picture.h"

namespace gambol {

// Gives clear pixels within `reach` of the paint the colour beside them, so
// that filtering or halving chroma draws no dark rim. Alpha is unchanged.
void ExtendEdgeColour(Picture& picture, int reach);

}  // namespace gambol
