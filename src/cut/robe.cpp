#include "cut/robe.h"

#include <opencv2/imgproc.hpp>

#include "cut/capsules.h"

namespace gambol {
namespace {

// Of its width at the hips: a robe is nowhere narrower than the first, and is
// as wide as the second at its hem.
constexpr float kNarrowest = 0.85F;
constexpr float kFlare = 1.08F;
constexpr float kWidest = 2.2F;  // With more, an arm hides the hips.
constexpr float kFeet = 0.62F;   // Of the hem's width. Splayed legs fill more.
// Of the way from hip to sole: where its hem may be.
constexpr float kHighestHem = 0.55F;
constexpr float kLowestHem = 0.95F;

}  // namespace

void KeepRobeWhole(const Rig& rig, Claims& claims) {
  const int body = IndexOfPart(rig, "");
  std::vector<int> legs;
  for (int index = 0; index < std::ssize(rig.parts); ++index) {
    if (rig.parts[index].kind == LimbKind::kLeg) legs.push_back(index);
  }
  if (legs.size() != 2 || legs[0] < body || rig.view == View::kTop) return;
  const Mask limbs = (claims == legs[0]) | (claims == legs[1]);
  if (cv::countNonZero(limbs) == 0) return;
  const Mask cloth = limbs | (claims == body);
  const Vec2 hips = Lerp(rig.parts[legs[0]].joints[0].at,
                         rig.parts[legs[1]].joints[0].at, 0.5F);
  const float drop =
      static_cast<float>(cv::boundingRect(limbs).br().y) - hips.y;
  const std::array<Joint, 2> plumb{{{hips}, {hips + Vec2{0, drop + 2}}}};
  const auto width_at = [&](float down) {
    return WidthAcross(cloth, plumb, down, static_cast<float>(claims.cols));
  };
  const float waist = width_at(0);
  float hem = 0;
  float widest = 0;
  while (hem < drop &&
         width_at(hem) >= kNarrowest * std::max(waist, 0.8F * widest)) {
    widest = std::max(widest, width_at(hem++));
  }
  const int feet = std::clamp(cvRound(hips.y + std::lerp(hem, drop, 0.3F)), 0,
                              claims.rows - 1);
  if (waist == 0 || hem < kHighestHem * drop || hem > kLowestHem * drop ||
      width_at(kNarrowest * hem) < kFlare * waist || widest > kWidest * waist ||
      static_cast<float>(cv::countNonZero(cloth.row(feet))) > kFeet * widest) {
    return;
  }
  const cv::Range above(0, std::clamp(cvRound(hips.y + hem), 0, claims.rows));
  claims.rowRange(above).setTo(body, limbs.rowRange(above));
}

}  // namespace gambol
