#pragma once

#include "rig/candidates.h"
#include "rig/find_rig.h"

namespace gambol {

// The candidates that together explain the figure best.
struct Anatomy {
  Candidate body;
  std::optional<Candidate> head;
  std::vector<Candidate> legs;
  std::vector<Candidate> arms;
  std::vector<Candidate> others;  // Tails, wings, loose things and props.
  Facing facing = Facing::kNone;
  View view = View::kSide;
  double confidence = 0;
  std::vector<std::string> doubts;
};

// The hints are in the pixels of the Shape.
[[nodiscard]] Anatomy ChooseParts(const Shape& shape,
                                  const Perception& perception,
                                  const RigHints& hints);

}  // namespace gambol
