#pragma once

#include <array>
#include <span>

#include "image/picture.h"

namespace gambol {

// A square of pixels that is mixed from two pictures.
struct MixCell {
  // Where the square's first pixel is in a picture, and how far on the next one
  // across is, and the next one down.
  struct Source {
    cv::Point2f first;
    cv::Point2f across;
    cv::Point2f down;
  };

  cv::Point corner;
  std::array<Source, 2> sources;
  // Among the cubics of Mitchell and Netravali (1988): 0 is Catmull-Rom, which
  // keeps lines sharp, and 1 the B-spline, which blurs by half a pixel.
  float softness = 0;
};

// Paints cells of that `side` in `mixed`. `shares` are the second picture's,
// out of 255. All are of one size, four pixels a side or more, and the pictures
// are clear for two pixels inside their borders.
void MixCells(const Premultiplied& first, const Premultiplied& second,
              const cv::Mat1b& shares, std::span<const MixCell> cells, int side,
              Premultiplied& mixed);

}  // namespace gambol
