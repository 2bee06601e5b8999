#pragma once

#include <optional>
#include <vector>

#include "motion/footage.h"

namespace gambol {

// Of a bust's own mass: how unlike its mirror image it must be to show a side.
constexpr double kLeastAsymmetry = 0.15;
// A walk whose usual side is nearer to zero than this is seen square on.
constexpr double kLeastWalkSide = 0.1;
// A side below this is turned; a stride alone swings it to about zero.
constexpr double kTurnedSide = -0.15;
constexpr double kShortestTurnSeconds = 1.0 / 6;

struct BodyTurns {
  bool read = false;      // A figure seen square on shows no side to turn from.
  double still_side = 0;  // The first frame's asymmetry.
  std::optional<double>
      walk_side;  // The median size of `side`, if there is any.
  // For each frame: 1 shows the first frame's side, and -1 its mirror image.
  std::vector<double> side;
  std::vector<cv::Range> turns;
};

// Finds where the head and torso face the other way than in frame `reference`.
[[nodiscard]] BodyTurns FindBodyTurns(const Footage& footage, int reference);

}  // namespace gambol
