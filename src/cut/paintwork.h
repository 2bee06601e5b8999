#pragma once

#include <vector>

#include "image/picture.h"

namespace gambol {

// How a figure is painted: what the cut has to respect, and to imitate.
struct Paintwork {
  Picture figure;
  Picture smoothed;         // Without the grain of the paint.
  float size = 0;           // The figure's height or width, whichever is more.
  bool hard_edged = false;  // Pixel art: no new colour and no partial alpha.

  // The line drawn round the figure, if it has one; else the width is 0.
  float ink_width = 0;
  cv::Vec4b ink_colour;
  Mask ink;  // Wherever that colour is, inside the figure too.
};

[[nodiscard]] Paintwork StudyPaintwork(const Picture& figure, bool hard_edged);

// The pixels of `within` that can be reached from `seeds` through even paint.
// All three masks show `box` of the figure.
[[nodiscard]] Mask SpreadThroughEvenPaint(const Paintwork& paint, cv::Rect box,
                                          const Mask& seeds,
                                          const Mask& within);

// The same as a list, seeds first. They are all cleared from `open`.
std::vector<cv::Point> TakeEvenPaint(const Picture& colours,
                                     std::vector<cv::Point> seeds, Mask& open);

// The largest difference in any channel of colour, in levels.
inline int ColourGap(cv::Vec4b a, cv::Vec4b b) {
  return std::max(
      {std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

}  // namespace gambol
