#pragma once

#include "image/picture.h"

namespace gambol {

// Clears the pieces of a mask that are no part of the figure: small ones far
// from its body, and a logo in a corner of `stage`, which is given in the
// mask's pixels. Returns how many went.
int DropSpecks(Mask& figure, cv::Rect stage);

}  // namespace gambol
