#pragma once

#include "image/picture.h"

namespace gambol {

// A matte set by hand. Distances are in RGB levels from the backdrop's colour.
struct Ramp {
  double tolerance = 26;  // The backdrop is flooded from the corners to here.
  double strength = 45;   // In the band, alpha starts to rise from here.
  int band = 6;           // Pixels beside the flooded backdrop.
  double erode = 1;       // Pixels taken off the edge.
};

[[nodiscard]] Picture KeyByRamp(const Picture& picture,
                                const cv::Vec3b& backdrop, const Ramp& ramp);

}  // namespace gambol
