#pragma once

#include <optional>

#include "motion/sources.h"

namespace gambol {

// How one drawing's paint moves to another drawing, and how badly it fits
// there, from 0 to 1. Paint that does not fit is hidden there, or lost.
struct Passage {
  Flow flow;
  cv::Mat1f misfit;
};

[[nodiscard]] Passage PassageAlong(const Flow& flow, const Premultiplied& from,
                                   const Premultiplied& to);

// One of the two drawings that an in-between is made of. All its pictures are
// of one size.
struct Approach {
  Premultiplied drawing;
  Passage onward;  // To the other of the two.
  // To the drawing on its far side, which is `beyond_gap` times as long away.
  std::optional<Passage> beyond;
  double beyond_gap = 1;
};

// Carries each drawing's paint that share of the way from the first to the
// second, along curves that also pass through the drawings beyond. Where paint
// collides, that which stays in view is in front; what only one drawing shows
// is taken from that one.
[[nodiscard]] Sources TraceSources(const Approach& first,
                                   const Approach& second, float share);

}  // namespace gambol
