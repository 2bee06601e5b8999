#pragma once

#include <optional>
#include <span>

#include "image/picture.h"

namespace gambol {

// A small part that jumps at a loop's wrap. The seam ratio is a mean over the
// whole figure, and so misses a mouth or a thin staff.
struct PartPop {
  cv::Rect box;
  double ratio = 0;  // Its change at the wrap, over its largest at any step.
};

// The plainest one, if there is any. `body_height` is in the frames' pixels.
[[nodiscard]] std::optional<PartPop> FindPartPop(
    std::span<const Premultiplied> frames, double body_height);

}  // namespace gambol
