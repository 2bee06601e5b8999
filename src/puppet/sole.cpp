#include "puppet/sole.h"

namespace gambol {
namespace {

// A sole lies within this of square to its shin.
constexpr float kMaxAnkleFlex = Radians(50);

}  // namespace

Sole::Sole(std::span<const Vec2> outline) {
  if (outline.empty()) return;
  const std::size_t count = outline.size();
  const auto lowest = static_cast<std::size_t>(
      std::ranges::max_element(outline, {}, &Vec2::y) - outline.begin());
  const auto highest = static_cast<std::size_t>(
      std::ranges::min_element(outline, {}, &Vec2::y) - outline.begin());
  depth_ = outline[lowest].y;

  // Clockwise from the lowest corner is leftwards along the ground.
  corners_.push_back({outline[lowest], outline[lowest].x});
  for (const float direction : {-1.0F, 1.0F}) {
    const std::size_t step = direction < 0 ? 1 : count - 1;
    Corner corner = corners_.front();
    for (std::size_t i = lowest; i != highest;) {
      i = (i + step) % count;
      corner = {outline[i],
                corner.lands_at + direction * Distance(corner.at, outline[i])};
      corners_.push_back(corner);
    }
  }
}

Vec2 Sole::Roll(float angle) const noexcept {
  if (corners_.empty()) return {};
  const Vec2 down = Rotated({0, 1}, -angle);
  const Corner& contact = *std::ranges::max_element(
      corners_, {}, [&](const Corner& corner) { return Dot(corner.at, down); });
  return Vec2{contact.lands_at, depth_} - Rotated(contact.at, angle);
}

float FlatteningTurn(std::span<const Vec2> hull, Vec2 shin) noexcept {
  constexpr Vec2 kDown{0, 1};
  float turn = AngleBetween(shin, kDown);
  float best = 0;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Vec2 outward = -Perpendicular(hull[(i + 1) % hull.size()] - hull[i]);
    const float flex = std::abs(AngleBetween(shin, outward));
    const float merit = Length(outward) * std::cos(flex);
    if (flex < kMaxAnkleFlex && merit > best) {
      best = merit;
      turn = AngleBetween(outward, kDown);
    }
  }
  return turn;
}

}  // namespace gambol
