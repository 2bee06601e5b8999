#pragma once

#include "matte/backdrop.h"

namespace gambol {

// Part of a frame beside the bare backdrop behind it.
struct Comparison {
  Planes pixels;
  Planes plate;
  cv::Mat1b distance;
  int tolerance = 0;  // Levels. No further than this from the plate is noise.
  Tone tone = Tone::kDull;
  YccMatrix matrix;
  bool coarse_chroma = false;
};

// `pixels` are those in `box` of the frame halved `level` times.
[[nodiscard]] Comparison Compare(const Planes& pixels, cv::Rect box, int level,
                                 const Backdrop& backdrop, const Frame& frame);

}  // namespace gambol
