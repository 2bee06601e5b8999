#include "cut/skinning.h"

#include "cut/morphology.h"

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

bool Curls(LimbKind kind) {
  return kind == LimbKind::kTail || kind == LimbKind::kLoose ||
         kind == LimbKind::kBody;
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

Skinning::Skinning(const Part& part, const Sheet& sheet,
                   const Haunches& haunches, int index)
    : haunches_(&haunches),
      index_(index),
      kind_(part.kind),
      joints_(BoneJoints(part)),
      origin_(sheet.origin) {
  if (kind_ != LimbKind::kProp && !sheet.weld.empty() &&
      cv::countNonZero(sheet.weld) > 0) {
    from_weld_ = DistanceTo(sheet.weld);
  }
}

Binding Skinning::Bind(Vec2 point) const {
  const int bone = NearestBone(joints_, point);
  if (bone + 2 < std::ssize(joints_)) {
    const float onward = WeightPast(bone + 1, point);
    if (onward > 0) return {bone + 1, onward};
  }
  return {bone, bone == 0 ? WeightPastWeld(point) : WeightPast(bone, point)};
}

float Skinning::TightestBend() const {
  float tightest = joints_[0].radius;
  if (IsPulled()) tightest = std::min(tightest, haunches_->Narrowest() / 2);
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

float Skinning::WeightPastWeld(Vec2 point) const {
  if (from_weld_.empty()) return 1;
  const cv::Point pixel = PixelAt(point) - origin_;
  const float distance =
      from_weld_(std::clamp(pixel.y, 0, from_weld_.rows - 1),
                 std::clamp(pixel.x, 0, from_weld_.cols - 1));
  const Joint& root = joints_[0];
  const float length = Distance(root.at, joints_[1].at);
  const float reach = kind_ == LimbKind::kHead
                          ? 0.7F * root.radius
                          : std::min(2 * root.radius, 0.55F * length);
  // At the weld it moves exactly as the body's paint there does.
  const Haunches::Pull pull = haunches_->PullAt(point);
  return std::lerp(pull.part == index_ ? pull.weight : 0.0F, 1.0F,
                   SmoothStep(0, std::max(reach, 1.0F), distance));
}

}  // namespace gambol
