#pragma once

#include <vector>

#include "motion/footage.h"

namespace gambol {

struct BodyTurns {
  bool read = false;  // A figure seen square on shows no side to turn from.
  // For each frame: 1 shows the first frame's side, and -1 its mirror image.
  std::vector<double> side;
  std::vector<cv::Range> turns;
};

// Finds where the head and torso face the other way than in frame `reference`.
[[nodiscard]] BodyTurns FindBodyTurns(const Footage& footage, int reference);

}  // namespace gambol
