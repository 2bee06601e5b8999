#pragma once

#include "rig/network.h"
#include "support/figures/random_figure.h"

namespace gambol::figures {

// A random figure as the network sees it, with the right answers.
struct Lesson {
  CellGrid cells;
  std::vector<KnownPart> parts;  // In the pixels of its Shape.
  std::vector<Joint> eyes;       // Likewise.
  std::vector<int> owners;       // Of each finest cell: a part, or kNoPart.
  Facing facing = Facing::kNone;
  View view = View::kSide;
};

[[nodiscard]] Lesson MakeLesson(std::uint32_t seed);

// How wrong the answers were: of kind, joints, ends, the rest of the cells'
// outputs, eyes, facing, view and the count of feet.
using Losses = cv::Vec<float, 8>;

// Sets the two output layers of `slopes` to the gradient of the total loss.
Losses MarkAnswers(const Lesson& lesson, const Matrices& activity,
                   Matrices& slopes);

}  // namespace gambol::figures
