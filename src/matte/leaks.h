#pragma once

#include "image/picture.h"

namespace gambol {

// `drawn` with the areas that it all but encloses, however many small breaks
// their outlines have. A pocket between two outlined limbs stays open.
[[nodiscard]] Mask WithLeaksSealed(const Mask& drawn);

}  // namespace gambol
