#pragma once

#include <vector>

#include "cut/sheet.h"
#include "image/art_layer.h"

namespace gambol {

// The parts' paint as the artist's layers give it, with nothing restored.
struct LayerSheets {
  struct Laid {
    int part = 0;
    Sheet sheet;
  };

  // Back to front. A part may have several, with other parts between them.
  std::vector<Laid> sheets;
  Claims claims;

  // All of a part's sheets as one.
  [[nodiscard]] Sheet WholeOf(int part) const;
};

// Resamples it onto the figure's own grid of pixels.
[[nodiscard]] ArtLayer PlacedLayer(const GivenLayer& layer,
                                   const Paintwork& paint);

// A layer that is one part's becomes its sheet as it is. One that holds several
// is cut between them as a flat figure would be, which may move their joints.
// There are no sheets if the rig has no layers.
[[nodiscard]] LayerSheets CutLayers(const Paintwork& paint, Rig& rig);

}  // namespace gambol
