#pragma once

#include "image/picture.h"
#include "puppet/puppet.h"
#include "rig/rig.h"

namespace gambol {

struct CutPuppet {
  Puppet puppet;  // In the figure's own pixels.
  Picture texture;
};

// Cuts a figure on transparency into a puppet that, at rest, is the figure
// again. The figure needs a clear border of one pixel.
[[nodiscard]] CutPuppet Cut(const Picture& figure, Rig rig,
                            bool pixel_art = false);

}  // namespace gambol
