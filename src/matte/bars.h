#pragma once

#include "image/frame.h"

namespace gambol {

// The part of a frame between its black bars, or all of it if it has none.
[[nodiscard]] cv::Rect FindStage(const Frame& frame);

}  // namespace gambol
