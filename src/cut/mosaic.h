#pragma once

#include <vector>

#include "cut/paintwork.h"
#include "puppet/vec2.h"

namespace gambol {

// A figure as a few thousand small tiles, none of which crosses a painted edge.
// Sharing out tiles is far quicker than sharing out pixels.
struct Mosaic {
  struct Tile {
    Vec2 centre;
    cv::Vec4b colour;
    int area = 0;
    bool is_ink = false;
  };

  struct Border {
    int first = 0;
    int second = 0;
    int length = 0;  // Pixels.
  };

  static constexpr int kClear = -1;

  cv::Mat1i tile_at;  // For each pixel.
  std::vector<Tile> tiles;
  std::vector<Border> borders;
  int tile_side = 1;  // Of the grid that they are cut from.
};

[[nodiscard]] Mosaic MakeMosaic(const Paintwork& paint);

}  // namespace gambol
