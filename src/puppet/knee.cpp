#include "puppet/knee.h"

namespace gambol {

Hinge MeasureHinge(Vec2 root, Vec2 knee, Vec2 end) noexcept {
  return {.upper = Distance(root, knee),
          .lower = Distance(knee, end),
          .bend = Cross(end - root, knee - root) > 0 ? -1.0F : 1.0F};
}

Vec2 SolveKnee(const Hinge& hinge, Vec2 root, Vec2 end) noexcept {
  const Vec2 axis = Normalized(end - root);
  const float span = std::max(Distance(root, end), 1e-4F);
  const float squared = hinge.upper * hinge.upper;
  const float along = std::clamp(
      (squared - hinge.lower * hinge.lower + span * span) / (2 * span),
      -hinge.upper, hinge.upper);
  // At full reach, the root of a mere rounding error would bend the knee.
  constexpr float kRounding = 4e-6F;
  const float across =
      std::sqrt(std::max(squared * (1 - kRounding) - along * along, 0.0F));
  return root + axis * along - Perpendicular(axis) * (across * hinge.bend);
}

}  // namespace gambol
