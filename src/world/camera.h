#pragma once

#include <optional>

#include "world/viewpoint.h"

namespace gambol {

// Moves a viewpoint along a plain, and keeps it within the ends.
class Camera {
 public:
  Camera(float x, float length) : view_{.x = x}, length_(length) {}

  void Resize(Vec2 size) noexcept;
  void CutTo(float x) noexcept;
  void GlideTo(float x) noexcept;
  // Left alone for a while, it creeps towards what happens at the edge of the
  // screen. What happens further off is none of its business.
  void Notice(float x) noexcept;
  void Step(float seconds) noexcept;

  [[nodiscard]] const Viewpoint& view() const { return view_; }

 private:
  [[nodiscard]] float Within(float x) const noexcept;

  Viewpoint view_;
  float length_;
  std::optional<float> aim_;
  bool creeping_ = false;
  float speed_ = 0;
  float idle_ = 0;  // Seconds since it was last told where to go.
};

}  // namespace gambol
