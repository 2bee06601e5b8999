#pragma once

#include <optional>

#include "image/picture.h"

namespace gambol {

// If the figure is pixel art, the same with one pixel for each of the artist's,
// hard alpha and a short palette. It may have been enlarged, by any factor from
// two up and on an uneven grid. The figure must be cropped to its paint.
[[nodiscard]] std::optional<Picture> AsPixelArt(const Picture& figure);

}  // namespace gambol
