#pragma once

#include <span>

#include "core/json.h"
#include "motion/warp.h"

namespace gambol {

// What a move does to the solid paint of one cell. An area is the share of its
// own that a pixel comes to have.
struct PaintStrain {
  int pressed = 0;  // Pixels.
  int stretched = 0;
  cv::Rect pressed_box;
  cv::Rect stretched_box;
  double least_area = 1;
  double most_area = 1;
  double longest_move = 0;  // Pixels.
};

[[nodiscard]] PaintStrain MeasurePaintStrain(const Picture& cell,
                                             const MoveField& field);

// A list for each measure, with an entry for each cell.
[[nodiscard]] Json DescribeLedger(std::span<const PaintStrain> cells);

}  // namespace gambol
