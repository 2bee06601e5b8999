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
  bool is_page = false;  // As in Backdrop.
  YccMatrix matrix;
  bool compressed = false;
  bool coarse_chroma = false;  // Coarser than these pixels.

  // The mean distance of the figure from the plate, in levels.
  [[nodiscard]] double Contrast(const Mask& figure) const;

  // Shares the pixels.
  [[nodiscard]] Comparison Within(cv::Rect box) const;
};

// In tolerances. A piece that is nowhere this far from the plate is a blotch.
constexpr int kClearlyFigure = 3;

constexpr int kPlateReach = 7;  // Pixels.

// A plate for a background that is not flat: the pixels outside the figure,
// spread that far in under its edge.
[[nodiscard]] Planes PlateBehind(const Planes& planes, const Mask& figure);

// `pixels` are those in `box` of the frame halved `level` times.
[[nodiscard]] Comparison Compare(const Planes& pixels, cv::Rect box, int level,
                                 const Backdrop& backdrop, const Frame& frame);

}  // namespace gambol
