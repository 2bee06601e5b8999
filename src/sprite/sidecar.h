#pragma once

#include "core/json.h"
#include "sprite/animation.h"
#include "sprite/cells.h"
#include "sprite/loop_files.h"

namespace gambol {

constexpr int kSidecarVersion = 1;

[[nodiscard]] Json DescribeEvents(const std::vector<Event>& events);

// What a game needs to play the strip. Lengths are in cell pixels.
[[nodiscard]] Json DescribeStrip(const Animation& animation, const Cells& cells,
                                 const std::optional<CellFit>& fit);

}  // namespace gambol
