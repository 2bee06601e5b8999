#pragma once

#include "image/picture.h"

namespace gambol {

// `ink` with short bridges over the places where an outline stops short. Only
// the end of a stroke is bridged, so two legs that stand close stay apart.
[[nodiscard]] Mask MendOutlines(const Mask& ink);

// The solid figure that `ink` outlines, or nothing if `ink` is itself mostly
// solid: paint, and not a line drawing.
[[nodiscard]] Mask FillLineDrawing(const Mask& ink);

}  // namespace gambol
