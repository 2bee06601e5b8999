#include "cut/capsules.h"

#include <opencv2/imgproc.hpp>
#include <ranges>

namespace gambol {
namespace {

// OpenCV draws in fixed point, with pixel centres on whole numbers.
constexpr int kFractionBits = 4;
constexpr float kFixedUnit = 1 << kFractionBits;

cv::Point Fixed(Vec2 point, cv::Point origin) {
  const Vec2 local = (point - CentreOf(origin)) * kFixedUnit;
  return {cvRound(local.x), cvRound(local.y)};
}

Joint Between(const Joint& a, const Joint& b, float t) {
  return {Lerp(a.at, b.at, t), std::lerp(a.radius, b.radius, t)};
}

void DrawCapsules(Chain chain, float girth, cv::Point origin, Mask& mask) {
  for (std::size_t i = 0; i < chain.size(); ++i) {
    const Joint& end = chain[i];
    cv::circle(mask, Fixed(end.at, origin),
               cvRound(end.radius * girth * kFixedUnit), 255, cv::FILLED,
               cv::LINE_8, kFractionBits);
    if (i == 0) continue;
    const Joint& start = chain[i - 1];
    const Vec2 side = Perpendicular(Normalized(end.at - start.at)) * girth;
    const std::array corners{Fixed(start.at + side * start.radius, origin),
                             Fixed(end.at + side * end.radius, origin),
                             Fixed(end.at - side * end.radius, origin),
                             Fixed(start.at - side * start.radius, origin)};
    cv::fillConvexPoly(mask, corners, 255, cv::LINE_8, kFractionBits);
  }
}

}  // namespace

float ChainLength(Chain chain) {
  float length = 0;
  for (std::size_t i = 1; i < chain.size(); ++i) {
    length += Distance(chain[i - 1].at, chain[i].at);
  }
  return length;
}

Joint JointAlong(Chain chain, float distance) {
  for (std::size_t i = 1; i < chain.size(); ++i) {
    const float length = Distance(chain[i - 1].at, chain[i].at);
    if (distance < length) {
      return Between(chain[i - 1], chain[i], distance / length);
    }
    distance -= length;
  }
  return chain.back();
}

std::vector<Joint> Divided(Chain chain, int bones) {
  std::vector<Joint> divided;
  for (int i = 0; i <= bones; ++i) {
    divided.push_back(
        JointAlong(chain, ChainLength(chain) * static_cast<float>(i) /
                              static_cast<float>(bones)));
  }
  return divided;
}

float DistanceToBone(Chain chain, int bone, Vec2 point) {
  const Joint& start = chain[bone];
  const Joint& end = chain[bone + 1];
  const Joint nearest =
      Between(start, end, NearestOnSegment(point, start.at, end.at));
  return Distance(point, nearest.at) - nearest.radius;
}

int NearestBone(Chain chain, Vec2 point) {
  const auto bones = std::views::iota(0, static_cast<int>(chain.size()) - 1);
  return *std::ranges::min_element(
      bones, {}, [&](int bone) { return DistanceToBone(chain, bone, point); });
}

float WidthAcross(const Mask& paint, Chain chain, float distance, float limit) {
  const Vec2 point = JointAlong(chain, distance).at;
  const Vec2 across =
      Perpendicular(Normalized(JointAlong(chain, distance + 1).at - point));
  const auto is_solid = [&](Vec2 at) {
    return cv::Rect({}, paint.size()).contains(PixelAt(at)) &&
           paint(PixelAt(at)) != 0;
  };
  float width = 0;
  for (const Vec2 step : {across, -across}) {
    for (Vec2 at = point + step * 0.5F; width <= limit && is_solid(at);
         at += step) {
      ++width;
    }
  }
  return width;
}

float EmergesAt(const Mask& paint, Chain limb, float latest) {
  constexpr float kClearWidth = 2.9F;  // Radii.
  for (int step = 0; static_cast<float>(step) < latest; ++step) {
    const auto distance = static_cast<float>(step);
    const float clear = kClearWidth * JointAlong(limb, distance).radius + 1;
    if (WidthAcross(paint, limb, distance, clear) <= clear) return distance;
  }
  return latest;
}

Mask RegionOf(const Part& part, float girth, cv::Rect box) {
  const cv::Point origin = box.tl();
  Mask mask = Mask::zeros(box.size());
  if (part.outline.empty()) {
    DrawCapsules(part.joints, girth, origin, mask);
    return mask;
  }
  std::vector<cv::Point> corners;
  corners.reserve(part.outline.size());
  for (const Vec2 corner : part.outline) {
    corners.push_back(Fixed(corner, origin));
  }
  cv::fillPoly(mask, std::vector{corners}, 255, cv::LINE_8, kFractionBits);
  return mask;
}

}  // namespace gambol
