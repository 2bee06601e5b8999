#pragma once

#include "matte/cutout.h"
#include "rig/ground.h"

namespace gambol {

// The figure that is rigged and cut: off its backdrop and, unless it is keyed
// by hand, off any ground that is painted under it.
[[nodiscard]] inline Picture IsolateFigure(const Frame& still,
                                           const CutoutOptions& options = {}) {
  const Picture figure = CutOut(still, options);
  return options.ramp ? figure : WithoutGround(figure);
}

}  // namespace gambol
