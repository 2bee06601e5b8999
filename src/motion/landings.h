#pragma once

#include <optional>
#include <vector>

#include "motion/ground_speed.h"

// Following planted paint to where it joins the ground, and leaves it.

namespace gambol {

// When each speck of planted paint came down, in drawings: those that can be
// followed back into their swing or, if there are hardly any, those that are
// glimpsed falling. A runner's foot matches the ground's speed while it is
// still in the air, so there its fall counts too.
[[nodiscard]] std::vector<double> FindLandings(const LegFlow& legs,
                                               const GroundSlide& ground,
                                               bool flies);

// For what share of the loop a foot goes back before it swings ahead again.
// None if no foot can be followed all that way.
[[nodiscard]] std::optional<double> RetreatShare(const LegFlow& legs,
                                                 const GroundSlide& ground);

}  // namespace gambol
