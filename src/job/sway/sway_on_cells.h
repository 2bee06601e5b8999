#pragma once

#include "motion/sway_settings.h"

namespace gambol {

// The same sway on frames cropped from `corner` and then scaled.
[[nodiscard]] inline SwaySettings SwayOnCells(SwaySettings sway,
                                              cv::Point2d corner,
                                              double scale) {
  for (SwayRegion& region : sway.regions) {
    region.centre = (region.centre - corner) * scale;
    region.radii *= scale;
  }
  if (sway.band.width) *sway.band.width *= scale;
  return sway;
}

}  // namespace gambol
