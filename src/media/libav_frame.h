#pragma once

#include "image/frame.h"
#include "media/libav.h"

namespace gambol {

// The EXIF orientation that does what the stream's display matrix asks.
[[nodiscard]] int StreamOrientation(const AVStream& stream);

// Honours the frame's colour matrix and range, and turns it upright.
[[nodiscard]] Frame ToFrame(const std::shared_ptr<AVFrame>& frame,
                            int orientation);

}  // namespace gambol
