#pragma once

#include <string>
#include <vector>

#include "job/sway/sway_stage.h"

namespace gambol {

struct BoardCell {
  int cell = 0;
  bool moved = false;
};

// A PNG of the cells in rows, each with its regions ringed where they were
// carried.
[[nodiscard]] std::string SwayBoardPng(const SwayStage& stage,
                                       const Swayed& swayed,
                                       const std::vector<BoardCell>& cells,
                                       double scale, int columns);

// Before and after, where the first region sits lowest and highest.
[[nodiscard]] std::string ExtremesBoardPng(const SwayStage& stage,
                                           const Swayed& swayed);

}  // namespace gambol
