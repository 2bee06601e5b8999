#include "cut/layers/layer_joints.h"

#include <algorithm>

#include "cut/capsules.h"
#include "cut/limb_line.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// How much being high, or near the chest, counts towards being a limb's root,
// against being on the trunk.
constexpr float kLeaning = 0.25F;
// Of the figure's height: the shortest limb to be guessed at, and how near the
// ground a foot is.
constexpr float kLeastLimb = 0.15F;
constexpr float kFootReach = 0.1F;
constexpr float kLeastSlenderness = 3.5F;  // Length over half width.

std::vector<Joint> LineFromRoot(const LimbSetting& setting, const Mask& shape,
                                LimbKind kind) {
  std::vector<Joint> line = MiddleLine(shape);
  const cv::Mat1f from_trunk = DistanceTo(setting.trunk);
  const bool hangs = setting.survey.rig.view != View::kTop &&
                     (Swings(kind) || kind == LimbKind::kLoose);
  const Vec2 home = kind == LimbKind::kTail || kind == LimbKind::kLeg
                        ? setting.body.joints.front().at
                        : setting.body.joints.back().at;
  const auto remoteness = [&](const Joint& end) {
    const bool stands = hangs && kind == LimbKind::kLeg;
    return from_trunk(PixelAt(end.at)) +
           kLeaning *
               ((hangs ? end.at.y : 0) + (stands ? 0 : Distance(end.at, home)));
  };
  if (remoteness(line.back()) < remoteness(line.front())) {
    std::ranges::reverse(line);
  }
  return line;
}

// The middle of the shape's paint that is on the other, or nearest to it.
Vec2 MeetingOf(const Mask& shape, const Mask& other) {
  const cv::Mat1f distance = DistanceTo(other);
  double least = 0;
  cv::minMaxLoc(distance, &least, nullptr, nullptr, nullptr, shape);
  const std::vector<cv::Point> pixels =
      PixelsOf(shape & (distance <= least + 1));
  Vec2 sum;
  for (const cv::Point pixel : pixels) sum += CentreOf(pixel);
  return sum / static_cast<float>(pixels.size());
}

}  // namespace

std::vector<Joint> FitLayerLimb(const LimbSetting& setting, const Mask& shape,
                                LimbKind kind) {
  return JointsAlong(LineFromRoot(setting, shape, kind), kind);
}

std::vector<Joint> FitLayerHead(const Mask& shape, const Mask& body) {
  double radius = 0;
  cv::Point deepest;
  cv::minMaxLoc(DistanceTo(~shape), nullptr, &radius, nullptr, &deepest);
  const Joint skull{CentreOf(deepest), static_cast<float>(radius)};
  const Vec2 neck = MeetingOf(shape, body);
  const Vec2 up = -Normalized(neck - skull.at) * (skull.radius / 3);
  return {{neck, skull.radius / 2},
          {skull.at - up, skull.radius},
          {skull.at + up, skull.radius}};
}

std::vector<Joint> FitLayerProp(const Mask& shape, const Mask& holder) {
  const std::vector<Joint> line = MiddleLine(shape);
  const Vec2 grip = MeetingOf(shape, holder);
  const auto from_grip = [&](const Joint& joint) {
    return Distance(joint.at, grip);
  };
  return {{grip, std::ranges::min(line, {}, from_grip).radius},
          std::ranges::max(line, {}, from_grip)};
}

std::optional<LimbKind> GuessLimbKind(const LimbSetting& setting,
                                      const Mask& shape) {
  const std::vector<Joint> line = LineFromRoot(setting, shape, LimbKind::kLeg);
  const cv::Rect bounds = setting.survey.bounds;
  const auto height = static_cast<float>(bounds.height);
  const float length = ChainLength(line);
  const Joint& root = line.front();
  const Joint& tip = line.back();
  if (length < kLeastLimb * height ||
      length < kLeastSlenderness * line[line.size() / 2].radius ||
      setting.trunk(PixelAt(root.at)) == 0) {
    return std::nullopt;
  }
  if (tip.at.y + tip.radius >
      static_cast<float>(bounds.br().y) - kFootReach * height) {
    return LimbKind::kLeg;
  }
  const Joint& chest = setting.body.joints.back();
  const bool upright = setting.body.joints.front().at.y - chest.at.y >
                       std::abs(setting.body.joints.front().at.x - chest.at.x);
  if (upright && Distance(root.at, chest.at) < chest.radius + root.radius) {
    return LimbKind::kArm;
  }
  return std::nullopt;
}

}  // namespace gambol
