#pragma once

#include "image/ycc.h"

namespace gambol {

// Clears each small thing in the scene that a figure's cutout took along: it
// barely touches the figure, has a colour that the figure has nowhere else, and
// is a shade of the scene round it.
void DropScraps(const Planes& scene, Mask& figure);

}  // namespace gambol
