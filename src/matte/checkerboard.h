#pragma once

#include "image/frame.h"

namespace gambol {

// A screenshot or a generated picture may have the grey and white checks that
// stand for transparency painted in. This is such a picture on plain white, and
// any other picture as it is.
[[nodiscard]] Frame WithoutCheckerboard(const Frame& still);

}  // namespace gambol
