#include "support/figures/shapes.h"

namespace gambol::figures {

Polygon Oval(Vec2 centre, Vec2 radii, float turn, float roundness) {
  constexpr int kCorners = 24;
  const auto boxed = [&](float value) {
    return std::copysign(std::pow(std::abs(value), roundness), value);
  };
  Polygon oval;
  for (int corner = 0; corner < kCorners; ++corner) {
    const Vec2 way = Heading(2 * kPi * (corner + 0.5F) / kCorners);
    oval.push_back(
        centre +
        Rotated({boxed(way.x) * radii.x, boxed(way.y) * radii.y}, turn));
  }
  return oval;
}

Polygon Disc(Vec2 centre, float radius) {
  return Capsule({centre, radius}, {centre, radius});
}

Polygon Capsule(const Joint& from, const Joint& to) {
  constexpr int kArcSteps = 8;
  const Vec2 along = Normalized(to.at - from.at);
  const float span = std::max(Distance(from.at, to.at), 1e-6F);
  // Where the sides touch both end discs, as an angle from `along`.
  const float touch =
      std::acos(std::clamp((from.radius - to.radius) / span, -0.95F, 0.95F));
  Polygon capsule;
  for (int step = 0; step <= kArcSteps; ++step) {
    const float angle = std::lerp(-touch, touch, 1.0F * step / kArcSteps);
    capsule.push_back(to.at + Rotated(along, angle) * to.radius);
  }
  for (int step = 0; step <= kArcSteps; ++step) {
    const float angle =
        std::lerp(touch, 2 * kPi - touch, 1.0F * step / kArcSteps);
    capsule.push_back(from.at + Rotated(along, angle) * from.radius);
  }
  return capsule;
}

Polygon Plank(const Joint& from, const Joint& to) {
  const Vec2 across = Perpendicular(Normalized(to.at - from.at));
  return {from.at + across * from.radius, to.at + across * to.radius,
          to.at - across * to.radius, from.at - across * from.radius};
}

Polygon Burst(Dice& dice, Vec2 centre, Vec2 radii, int points, float depth) {
  Polygon burst;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const Vec2 way = Heading(kPi * (corner + dice.Spread(0.6F)) / points);
    const float reach = corner % 2 == 0 ? 1 + dice.Between(0.2F, 1) * depth : 1;
    burst.push_back(centre + Vec2{way.x * radii.x, way.y * radii.y} * reach);
  }
  return dice.Chance(0.4F) ? Softened(burst) : burst;
}

Polygon Softened(Polygon polygon) {
  for (int round = 0; round < 2; ++round) {
    Polygon cut;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
      const Vec2 next = polygon[(index + 1) % polygon.size()];
      cut.push_back(Lerp(polygon[index], next, 0.25F));
      cut.push_back(Lerp(polygon[index], next, 0.75F));
    }
    polygon = std::move(cut);
  }
  return polygon;
}

cv::Rect2f BoundsOf(const Shapes& shapes) {
  Vec2 low{1e9F, 1e9F};
  Vec2 high = -low;
  for (const Polygon& shape : shapes) {
    for (const Vec2 corner : shape) {
      low = {std::min(low.x, corner.x), std::min(low.y, corner.y)};
      high = {std::max(high.x, corner.x), std::max(high.y, corner.y)};
    }
  }
  return {low.x, low.y, high.x - low.x, high.y - low.y};
}

Shapes Chain(std::span<const Joint> joints) {
  Shapes chain;
  for (std::size_t index = 1; index < joints.size(); ++index) {
    chain.push_back(Capsule(joints[index - 1], joints[index]));
  }
  return chain;
}

Shapes Hose(std::span<const Joint> joints) {
  std::vector<Joint> curve{joints.front()};
  for (std::size_t index = 1; index + 1 < joints.size(); ++index) {
    const Joint before = Mix(joints[index], joints[index - 1], 0.4F);
    const Joint after = Mix(joints[index], joints[index + 1], 0.4F);
    curve.insert(
        curve.end(),
        {before, Mix(joints[index], Mix(before, after, 0.5F), 0.4F), after});
  }
  curve.push_back(joints.back());
  return Chain(curve);
}

}  // namespace gambol::figures
