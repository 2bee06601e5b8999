#include "rig/fit_limb.h"

namespace gambol {
namespace {

// Paint across a limb that is within this many times its expected width is
// the limb alone, and can be measured.
constexpr float kClearWidth = 1.6F;

bool Holds(const Mask& mask, Vec2 point) {
  return cv::Rect({}, mask.size()).contains(PixelAt(point)) &&
         mask(PixelAt(point)) != 0;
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

// Votes for the knee of a sharply folded limb fall short of the fold. Moves it
// to whichever of the limb's own cells lays both bones plainly better on paint.
void SeekFold(const Shape& shape, const Perception& perception,
              const Candidate& limb, std::span<Joint> joints) {
  constexpr float kPlainGain = 0.12F;
  float best = ShareOnPaint(shape, joints, 1, joints[1].at) + kPlainGain;
  if (best >= 1) return;
  for (const int cell : limb.cells) {
    const Vec2 at = perception.cells[cell].at;
    const auto [shorter, longer] =
        std::minmax({Distance(at, joints[0].at), Distance(at, joints[2].at)});
    const float share = ShareOnPaint(shape, joints, 1, at);
    if (share <= best || longer > 2.5F * shorter) continue;
    best = share;
    joints[1].at = at;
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

}  // namespace

float RunFrom(const Mask& mask, Vec2 point, Vec2 way) {
  float run = 0;
  while (Holds(mask, point + way * (run + 0.25F))) run += 0.5F;
  return run;
}

void FitLimb(const Shape& shape, const Perception& perception,
             const Candidate& candidate, std::span<Joint> joints) {
  for (int round = 0; round < 2; ++round) {
    for (int index = kJoints - 1; index >= 0; --index) {
      SlideOntoPaint(shape, joints, index, candidate.joints[index].at,
                     candidate.errors[index]);
    }
  }
  if (IsPaired(candidate.kind)) SeekFold(shape, perception, candidate, joints);
  const bool footed =
      candidate.kind == LimbKind::kLeg && candidate.pointed < 0.5F;
  Centre(shape.mask, joints[1],
         Normalized(joints[1].at - joints[0].at) +
             Normalized(joints[2].at - joints[1].at));
  Centre(shape.mask, joints[2], joints[footed ? 2 : 3].at - joints[1].at);
}

}  // namespace gambol
