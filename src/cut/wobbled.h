#pragma once

#include "image/picture.h"

namespace gambol {

// The figure with every edge wandering a little, as if painted by hand. Done
// once before cutting, so the wobble stays on the paint and seams still meet.
// No pixel moves by more than `most`.
[[nodiscard]] Picture Wobbled(const Picture& figure, float most);

}  // namespace gambol
