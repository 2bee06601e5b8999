#include "rig/fit_part.h"

#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

// Paint across a limb that is within this many times its expected width is
// the limb alone, and can be measured.
constexpr float kClearWidth = 1.6F;
// Capsules that share less than this with a part's paint need an outline.
constexpr double kGoodOverlap = 0.72;
constexpr double kOutlineTolerance = 3;  // Pixels.
// Pixels. A shorter bone has no direction to speak of.
constexpr float kShortestBone = 2;

Mask PaintOf(const Shape& shape, const Perception& perception,
             const Candidate& part) {
  Mask paint = Mask::zeros(shape.mask.size());
  for (const int index : part.cells) {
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

bool Holds(const Mask& mask, Vec2 point) {
  return cv::Rect({}, mask.size()).contains(PixelAt(point)) &&
         mask(PixelAt(point)) != 0;
}

float RunFrom(const Mask& mask, Vec2 point, Vec2 way) {
  float run = 0;
  while (Holds(mask, point + way * (run + 0.25F))) run += 0.5F;
  return run;
}

// The share of the bones on either side of a joint that would lie on paint.
float ShareOnPaint(const Shape& shape, std::span<const Joint> joints,
                   std::size_t index, Vec2 at) {
  constexpr int kSamples = 8;
  float share = 0;
  for (const std::size_t other : {index - 1, index + 1}) {
    for (int sample = 0; sample < kSamples && other < joints.size(); ++sample) {
      const float along = static_cast<float>(sample) / kSamples;
      const float radius =
          std::lerp(joints[index].radius, joints[other].radius, along);
      share += std::min(1.0F, shape.DepthAt(Lerp(at, joints[other].at, along)) /
                                  (0.7F * radius));
    }
  }
  return share / (2 * kSamples);
}

// Moves a joint, by no more than it may be wrong, to where its bones lie best
// on the paint. A thin bent leg gets its knee from this.
void SlideOntoPaint(const Shape& shape, std::span<Joint> joints,
                    std::size_t index, Vec2 voted, float error) {
  constexpr int kSteps = 5;
  constexpr float kStiffness = 0.04F;  // Of the share, for one error's move.
  float best = -1e9F;
  for (int y = -kSteps; y <= kSteps; ++y) {
    for (int x = -kSteps; x <= kSteps; ++x) {
      const Vec2 move = Vec2{1.0F * x, 1.0F * y} * (2.0F / kSteps);
      const float score =
          ShareOnPaint(shape, joints, index, voted + move * error) -
          kStiffness * Dot(move, move);
      if (score <= best) continue;
      best = score;
      joints[index].at = voted + move * error;
    }
  }
}

// Centres a joint across the limb and measures it, if the limb stands clear.
void Centre(const Mask& paint, Joint& joint, Vec2 along) {
  const Vec2 across = Perpendicular(Normalized(along));
  const float left = RunFrom(paint, joint.at, -across);
  const float right = RunFrom(paint, joint.at, across);
  const float radius = (left + right) / 2;
  if (radius > kClearWidth * joint.radius + 1 ||
      radius < joint.radius / (2 * kClearWidth)) {
    return;
  }
  joint = {joint.at + across * ((right - left) / 2), std::max(radius, 1.0F)};
}

void FitLimb(const Shape& shape, const Candidate& candidate,
             std::span<Joint> joints) {
  for (int round = 0; round < 2; ++round) {
    for (int index = kJoints - 1; index >= 0; --index) {
      SlideOntoPaint(shape, joints, index, candidate.joints[index].at,
                     candidate.errors[index]);
    }
  }
  const bool footed =
      candidate.kind == LimbKind::kLeg && candidate.pointed < 0.5F;
  Centre(shape.mask, joints[1],
         Normalized(joints[1].at - joints[0].at) +
             Normalized(joints[2].at - joints[1].at));
  Centre(shape.mask, joints[2], joints[footed ? 2 : 3].at - joints[1].at);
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
    FitLimb(shape, candidate, joints);
  }
  const bool footed = kind == LimbKind::kLeg && candidate.pointed <= 0.5F;
  if (footed) {
    ReachToe(shape, paint, joints);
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
