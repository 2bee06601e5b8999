#pragma once

#include "image/picture.h"

namespace gambol {

constexpr int kPlateRim = 4;  // Pixels that a codec blends round the plate.

// Erases the magenta plate that stood in for an obstacle, wherever the camera
// has moved it. `painted` is where the canvas had it, in the figure's pixels,
// and `key` the backdrop's colour. Returns how many pixels went.
int ErasePropPlate(Picture& figure, cv::Rect painted, const cv::Vec3b& key);

}  // namespace gambol
