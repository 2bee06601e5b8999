#pragma once

#include "cut/paintwork.h"

namespace gambol {

// Paint for the `wanted` pixels of `box`, made from the `sound` ones, of which
// there must be some: their broad colours and grain, with any stripe, hem or
// facet that goes in on one side and comes out on the other carried across.
[[nodiscard]] Picture Inlay(const Paintwork& paint, cv::Rect box,
                            const Mask& sound, const Mask& wanted);

}  // namespace gambol
