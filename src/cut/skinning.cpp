#include "cut/skinning.h"

namespace gambol {
namespace {

// A loose part longer than this many radii is given three bones.
constexpr float kCurlingLength = 4;
constexpr int kCurlBones = 3;
constexpr int kAccordionBones = 4;
constexpr float kLeastBone = 0.5F;  // Pixels.
constexpr float kHalfBend = 1.4F;   // Radii on each side of a joint.
// Of the shorter bone beside it. A bend stays clear of the next joint's.
constexpr float kMaxHalfBend = 0.48F;

// Paint that makes less than this share of the root's turn makes no other.
constexpr float kHeldBack = 0.7F;
constexpr float kGrainsOfBend = 3;  // Half the length of a join's tightest.

bool Curls(LimbKind kind) {
  return kind == LimbKind::kTail || kind == LimbKind::kLoose ||
         kind == LimbKind::kBody;
}

std::vector<Joint> AccordionJoints(const Part& part) {
  const Chain joints = part.joints;
  if (part.kind != LimbKind::kHead || joints.size() == 2) {
    return Divided(joints, kAccordionBones);
  }
  std::vector<Joint> neck =
      Divided(joints.first(joints.size() - 1), kAccordionBones);
  neck.push_back(joints.back());
  return neck;
}

std::vector<Joint> JointsToBend(const Part& part) {
  if (part.accordion) return AccordionJoints(part);
  const Chain joints = part.joints;
  if (part.kind == LimbKind::kProp) return {joints.front(), joints.back()};
  if (part.kind == LimbKind::kHead && joints.size() > 2) {
    const Chain neck = joints.first(joints.size() - 1);
    const Chain skull = joints.last(2);
    if (ChainLength(neck) <
        0.8F * std::max(ChainLength(skull), 2 * skull[1].radius)) {
      return {JointAlong(neck, ChainLength(neck) / 2), joints.back()};
    }
  }
  const float length = ChainLength(joints);
  if (Curls(part.kind) && part.kind != LimbKind::kBody && joints.size() == 2 &&
      length > kCurlingLength * joints[0].radius) {
    return Divided(joints, kCurlBones);
  }
  return part.joints;
}

}  // namespace

std::vector<Joint> BoneJoints(const Part& part) {
  std::vector<Joint> joints = JointsToBend(part);
  // A bone with no length has no direction, nor has a limb folded onto its
  // root.
  for (std::size_t i = 1; i < joints.size(); ++i) {
    const auto coincides = [&](const Joint& earlier) {
      return Distance(earlier.at, joints[i].at) < kLeastBone;
    };
    while (std::ranges::any_of(Chain(joints).first(i), coincides)) {
      joints[i].at.y += kLeastBone;
    }
  }
  return joints;
}

Skinning::Skinning(const Part& part, const Joins& joins, int source,
                   Vec2 offset)
    : joins_(&joins),
      source_(source),
      offset_(offset),
      kind_(part.kind),
      joints_(BoneJoints(part)) {}

Binding Skinning::Bind(Vec2 point) const {
  const int bone = NearestBone(joints_, point);
  const float onward =
      bone + 2 < std::ssize(joints_) ? WeightPast(bone + 1, point) : 0;
  // In joints passed. Paint that the body holds back makes no later bend.
  float place =
      static_cast<float>(bone) + (onward > 0  ? 1 + onward
                                  : bone == 0 ? 1
                                              : WeightPast(bone, point));
  const float at_root = joins_->WeightIn(source_, point - offset_);
  place = at_root + (place - 1) * SmoothStep(kHeldBack, 1, at_root);
  const int owner = std::max(cvCeil(place) - 1, 0);
  return {owner, place - static_cast<float>(owner)};
}

float Skinning::TightestBend() const {
  float tightest = joints_[0].radius;
  if (joins_->Bends(source_)) {
    tightest = std::min(tightest, kGrainsOfBend * joins_->grain());
  }
  for (int joint = 1; joint + 1 < std::ssize(joints_); ++joint) {
    tightest = std::min(tightest, HalfBend(joint));
  }
  return tightest;
}

float Skinning::HalfBend(int joint) const {
  const Vec2 at = joints_[joint].at;
  const float room =
      kMaxHalfBend * std::min(Distance(joints_[joint - 1].at, at),
                              Distance(joints_[joint + 1].at, at));
  return std::max(
      Curls(kind_) ? room : std::min(room, kHalfBend * joints_[joint].radius),
      0.5F);
}

float Skinning::WeightPast(int joint, Vec2 point) const {
  const Vec2 at = joints_[joint].at;
  const Vec2 arriving = Normalized(at - joints_[joint - 1].at);
  const Vec2 leaving = Normalized(joints_[joint + 1].at - at);
  const float half = HalfBend(joint);
  // A foot or a skull is rigid, heel and chin too, so the bend is all above it.
  const bool rigid_end =
      joint + 2 == std::ssize(joints_) &&
      (kind_ == LimbKind::kHead || (kind_ == LimbKind::kLeg && joint == 2));
  const float past = Dot(point - at, Normalized(arriving + leaving));
  if (!rigid_end) return SmoothStep(-half, half, past);
  const float nearer = DistanceToBone(joints_, joint - 1, point) -
                       DistanceToBone(joints_, joint, point);
  const float below =
      SmoothStep(-1.2F * half, 0.4F * half, Dot(point - at, arriving));
  const float beyond = SmoothStep(-half, half, past);
  return std::max(below + beyond - below * beyond,
                  SmoothStep(0, 2 * half, nearer));
}

}  // namespace gambol
