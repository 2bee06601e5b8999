#pragma once

#include "motion/ground_speed.h"

namespace gambol {

// The ground's slide, measured afresh. The flow's own is too short: a flat sole
// shows no sliding along itself, and so takes the motion of the slower shin.
// Here each planted foot is fitted as one rigid piece, whose heel and toe tell.
[[nodiscard]] cv::Point2d SlideOfSoles(const LegFlow& legs,
                                       const GroundSlide& ground);

}  // namespace gambol
