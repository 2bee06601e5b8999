#pragma once

#include <array>

#include "motion/flow.h"

namespace gambol {

// Where the paint of an in-between comes from: for each of its pixels, the way
// back to each of two drawings, and the second one's share of the colour.
struct Sources {
  std::array<Flow, 2> ways;
  cv::Mat1f share;
  Mask reached;  // By any paint.
  Mask sole;     // By paint that is hidden in the other drawing.
  Mask guessed;  // Those, and where the drawings disagree.
  // The share of the paint on which the drawings could not be brought to agree.
  double discord = 0;
};

// The drawings are a whole number of times the size of `sources`.
[[nodiscard]] Premultiplied PaintBetween(const Premultiplied& first,
                                         const Premultiplied& second,
                                         const Sources& sources);

}  // namespace gambol
