#pragma once

#include "puppet/vec2.h"

namespace gambol {

// What the screen shows of the plain.
struct Viewpoint {
  float x = 0;       // In the middle.
  Vec2 size{16, 9};  // Pixels.

  // Pixels for a unit: a half on a desktop, a quarter on an upright phone.
  [[nodiscard]] float scale() const {
    return std::min(size.y / 1800, size.x / 1500);
  }
  [[nodiscard]] float half_width() const { return size.x / 2 / scale(); }

  // A tall screen gives most of its extra height to the sky.
  [[nodiscard]] float bottom() const {
    return 610 + 0.33F * (size.y / scale() - 1800);
  }
  [[nodiscard]] float top() const { return bottom() - size.y / scale(); }

  // The y at an altitude from 0, over the hills, to 1 at the top of the sky.
  [[nodiscard]] float SkyY(float altitude) const {
    return std::lerp(-730.0F, top() + 90, altitude);
  }

  // The x on the plain that a thing is seen over, if it slides at `rate` times
  // the pan. Measured from the camera, it is never a screen from its own place.
  [[nodiscard]] float Over(float its_x, float rate) const {
    return x + (its_x - x) * rate;
  }

  [[nodiscard]] Vec2 ToScreen(Vec2 point) const {
    return {size.x / 2 + (point.x - x) * scale(),
            size.y + (point.y - bottom()) * scale()};
  }
};

}  // namespace gambol
