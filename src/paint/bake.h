#pragma once

#include "paint/painter.h"
#include "paint/take.h"

namespace gambol {

// A take with the window that it is seen through.
struct Shot {
  Take take;
  cv::Rect window;   // In the puppet's plane; it holds every frame.
  cv::Point anchor;  // Likewise.

  [[nodiscard]] Squeeze squeeze(std::size_t frame) const {
    return {static_cast<float>(anchor.x), take.width(frame)};
  }
};

[[nodiscard]] Shot Compose(const Painter& painter, Take take);

// The shot as an animation whose frames are painted on demand, so the painter
// must outlive it. Pixel art is enlarged by a whole `magnification`.
[[nodiscard]] Animation Bake(const Painter& painter, Shot shot, int body_height,
                             int magnification = 1);

}  // namespace gambol
