#pragma once

#include "world/draw_list.h"
#include "world/land.h"
#include "world/motifs.h"
#include "world/viewpoint.h"

namespace gambol {

// How fast a tier slides, as a share of the pan.
constexpr float RateOf(Tier tier) {
  constexpr std::array kRates{0.6F, 0.55F, 0.75F, 0.9F, 1.0F, 1.0F, 1.25F};
  return kRates[static_cast<std::size_t>(tier)];
}

// Paints the broad fields that go behind a tier's furniture: the sky, a range
// of hills or the ground. At a border the next country is dragged over the last
// with a drier and drier brush.
void DrawFields(const Land& land, const Viewpoint& view, Tier tier,
                DrawList& list);

}  // namespace gambol
