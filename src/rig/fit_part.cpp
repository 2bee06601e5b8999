#include "rig/fit_part.h"

#include <opencv2/imgproc.hpp>

#include "rig/fit_limb.h"

namespace gambol {
namespace {

// Capsules that share less than this with a part's paint need an outline.
constexpr double kGoodOverlap = 0.72;
constexpr double kOutlineTolerance = 3;  // Pixels.
// Pixels. A shorter bone has no direction to speak of.
constexpr float kShortestBone = 2;
// A cell with less chance of being a leg may be the shadow round its foot.
constexpr float kSurelyFoot = 0.8F;

Mask PaintOf(const Shape& shape, const Perception& perception,
             const Candidate& part, float least_chance = 0) {
  Mask paint = Mask::zeros(shape.mask.size());
  for (const int index : part.cells) {
    if (perception.cells[index].Chance(part.kind) < least_chance) continue;
    const cv::Point corner = PixelAt(perception.cells[index].at) -
                             cv::Point(kCellSide, kCellSide) / 2;
    paint(cv::Rect(corner, cv::Size(kCellSide, kCellSide))) = 255;
  }
  return paint & shape.mask;
}

// Adds the stretch of a prop that is lost against the hand or the body.
void JoinToGrip(const Shape& shape, const Candidate& prop, Mask& paint) {
  const cv::Point grip = PixelAt(prop.joints[1].at);
  std::vector<std::vector<cv::Point>> pieces;
  cv::findContours(paint, pieces, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_NONE);
  for (const std::vector<cv::Point>& piece : pieces) {
    const cv::Point nearest = std::ranges::min(
        piece, {}, [&](cv::Point pixel) { return cv::norm(pixel - grip); });
    cv::line(paint, grip, nearest, 255, kCellSide);
  }
  paint &= shape.mask;
}

// Moves the last joint out to where its disc meets the end of the paint.
void ReachTip(const Mask& paint, std::span<Joint> joints) {
  Joint& tip = joints.back();
  const Vec2 way = Normalized(tip.at - joints.rbegin()[1].at);
  tip.at += way * std::max(0.0F, RunFrom(paint, tip.at, way) - tip.radius);
}

// Puts the toe at the front of the foot's paint, near the sole.
void ReachToe(const Shape& shape, const Mask& paint, std::span<Joint> joints) {
  const Joint& ankle = joints[2];
  Joint& toe = joints[3];
  const Vec2 down = Normalized(ankle.at - joints[1].at);
  Vec2 ahead = Perpendicular(down);
  if (Dot(toe.at - ankle.at, ahead) < 0) ahead = -ahead;
  const Vec2 way = Normalized(ahead + down * 0.7F);
  const Vec2 voted = toe.at;
  const float reach = Distance(voted, ankle.at) / 2 + ankle.radius;
  std::vector<cv::Point> pixels;
  cv::findNonZero(paint & (shape.depth >= std::min(toe.radius * 0.7F, 3.0F)),
                  pixels);
  for (const cv::Point pixel : pixels) {
    const Vec2 at = CentreOf(pixel);
    if (Distance(at, voted) < reach && Dot(at - toe.at, way) > 0) toe.at = at;
  }
}

// A polygon round the part's paint, if its capsules miss much of it. It swings
// wide through clear space, which takes fewer corners.
std::vector<Vec2> OutlineIfNeeded(const Shape& shape, const Mask& paint,
                                  std::span<const Joint> joints) {
  std::vector<cv::Point> pixels;
  cv::findNonZero(paint, pixels);
  const auto covered = std::ranges::count_if(pixels, [&](cv::Point pixel) {
    return DistanceToCapsules(joints, CentreOf(pixel)) <= 1;
  });
  if (covered >= kGoodOverlap * pixels.size()) return {};
  Mask region;
  cv::dilate(paint, region,
             cv::getStructuringElement(cv::MORPH_RECT,
                                       {2 * kCellSide + 1, 2 * kCellSide + 1}));
  region = paint | (region & ~shape.mask);
  std::vector<std::vector<cv::Point>> contours;
  cv::findContours(region, contours, cv::RETR_EXTERNAL,
                   cv::CHAIN_APPROX_SIMPLE);
  std::vector<cv::Point> corners;
  cv::approxPolyDP(std::ranges::max(contours, {},
                                    [](const auto& contour) {
                                      return cv::contourArea(contour);
                                    }),
                   corners, kOutlineTolerance, /*closed=*/true);
  std::vector<Vec2> outline;
  if (corners.size() >= 3) {
    std::ranges::transform(corners, std::back_inserter(outline), CentreOf);
  }
  return outline;
}

// From the four joints that every candidate has to those that LimbKind gives.
std::vector<Joint> JointsOfKind(const Candidate& candidate,
                                std::span<const Joint> joints) {
  const auto [root, second, third, last] =
      std::tie(joints[0], joints[1], joints[2], joints[3]);
  const auto bends = [&](const Joint& joint, const Joint& from,
                         const Joint& to) {
    return DistanceToCapsules(std::array{Joint{from.at}, Joint{to.at}},
                              joint.at) > joint.radius / 2;
  };
  switch (candidate.kind) {
    case LimbKind::kBody:
      if (bends(second, root, last) || bends(third, root, last)) {
        return {root, second, third, last};
      }
      return {root, last};
    case LimbKind::kHead: {
      const Joint crown{last.at + (last.at - third.at) * 0.4F,
                        last.radius * 0.85F};
      if (Distance(root.at, third.at) > 3 * third.radius) {
        return {root, second, third, crown};
      }
      return {root, third, crown};
    }
    case LimbKind::kLeg:
      if (candidate.pointed > 0.5F) return {root, second, last};
      break;
    case LimbKind::kArm:
      return {root, second, last};
    case LimbKind::kProp:
      return {second, last};
    default:
      break;
  }
  return {root, second, third, last};
}

}  // namespace

Part FitPart(const Shape& shape, const Perception& perception,
             const Candidate& candidate) {
  const LimbKind kind = candidate.kind;
  Mask paint = PaintOf(shape, perception, candidate);
  if (kind == LimbKind::kProp) JoinToGrip(shape, candidate, paint);
  std::array joints = candidate.joints;
  if (kind != LimbKind::kHead && kind != LimbKind::kProp) {
    FitLimb(shape, perception, candidate, joints);
  }
  const bool footed = kind == LimbKind::kLeg && candidate.pointed <= 0.5F;
  if (footed) {
    ReachToe(shape, PaintOf(shape, perception, candidate, kSurelyFoot), joints);
  } else if (kind != LimbKind::kHead && kind != LimbKind::kBody) {
    ReachTip(paint, joints);
  }

  Part part{.kind = kind, .joints = JointsOfKind(candidate, joints)};
  for (std::size_t index = 0; index < part.joints.size(); ++index) {
    Joint& joint = part.joints[index];
    joint = {shape.NearestPaint(joint.at),
             std::clamp(joint.radius, 1.0F, shape.span() / 2)};
    if (index == 0) continue;
    const Vec2 bone = joint.at - part.joints[index - 1].at;
    if (Length(bone) < kShortestBone) {
      joint.at = part.joints[index - 1].at + Normalized(bone) * kShortestBone;
    }
  }
  if (kind != LimbKind::kBody && kind != LimbKind::kLeg &&
      kind != LimbKind::kArm) {
    part.outline = OutlineIfNeeded(shape, paint, part.joints);
  }
  return part;
}

}  // namespace gambol
