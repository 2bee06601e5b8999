#pragma once

#include "image/picture.h"

namespace gambol {

// The picture over one colour, and so opaque.
[[nodiscard]] Picture Over(const Picture& picture, cv::Vec3b backdrop);

// Paints the picture over an opaque one of its size.
void LayOver(const Picture& picture, Picture under);

}  // namespace gambol
