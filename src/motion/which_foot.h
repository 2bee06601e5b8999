#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "motion/leg_flow.h"

// Telling a figure's two legs apart.

namespace gambol {

// Seen end on: for each frame, the lowest row on the picture's left of the line
// between the feet, and that on its right.
[[nodiscard]] std::array<std::vector<double>, 2> SoleRows(
    std::span<const Premultiplied> frames, std::span<const Body> bodies);

// Seen end on: for each frame, by how many body heights the foot on the
// picture's left is lower than the other. From the front and from behind alike,
// it is greatest as the figure's own right foot lands.
[[nodiscard]] std::vector<double> FootLevels(
    std::span<const Premultiplied> frames, std::span<const Body> bodies);

enum class FootPattern { kUnread, kAlternate, kSameFoot };

// `levels` are those of one cycle.
[[nodiscard]] FootPattern ReadFootPattern(std::span<const double> levels);

// Seen from the side, where the far leg passes behind the near one, is shaded
// and stands higher: whether it is the near foot that lands at frame `strike`
// of one cycle. None if the legs are too alike to say.
[[nodiscard]] std::optional<bool> NearFootLands(const Footage& loop,
                                                const LegFlow& legs, int strike,
                                                bool faces_left);

}  // namespace gambol
