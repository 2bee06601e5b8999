#pragma once

#include "rig/choose_legs.h"
#include "rig/find_rig.h"

namespace gambol {

// The candidates that together explain a figure best.
struct ChosenParts {
  Candidate body;
  std::optional<Candidate> head;
  std::vector<Joint> irises;
  std::vector<Candidate> legs;
  std::vector<Candidate> arms;
  std::vector<Candidate> others;    // Tails, wings, loose things and props.
  std::vector<Candidate> doubtful;  // Left with the body, to stay still.
  Facing facing = Facing::kNone;
  float rightward = 0.5F;  // The chance of right, if it is left or right.
  View view = View::kSide;

  [[nodiscard]] bool HasFootAt(Vec2 point) const;
  [[nodiscard]] bool IsOnFace(Vec2 point) const;
  // The edge of the chest on the side of that point.
  [[nodiscard]] Vec2 ShoulderToward(Vec2 point) const;
};

// Takes the likeliest legs unless the hints give the feet. The hints are in the
// picture's pixels.
[[nodiscard]] ChosenParts ChooseParts(const Shape& shape,
                                      const Perception& perception,
                                      const LegReadings& readings,
                                      const RigHints& hints);

}  // namespace gambol
