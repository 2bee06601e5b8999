#include "cut/hems.h"

#include "cut/attachment.h"
#include "cut/capsules.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// Of the figure's size. A leg covered for less comes out of a belly or a shell.
constexpr float kLeastCloth = 0.06F;
// Likewise. A shorter leg slides along under the body, and would drag a hem.
constexpr float kLeastClothedLeg = 0.28F;
// A cosine from straight down. A higher thigh would drag its hem to stand.
constexpr float kHangingThigh = 0.66F;
// A loose hem swings by this share of the thigh's turn,
constexpr float kLooseCloth = 0.3F;
// and cloth that follows by more than this is snug.
constexpr float kSnugCloth = 0.65F;

constexpr double kBellyTaper =
    0.72;  // Its width at the hem, over that at the hip.

bool IsKickedOut(const Part& part) {
  return part.kind == LimbKind::kLeg &&
         Normalized(part.joints[1].at - part.joints[0].at).y < kHangingThigh;
}

// From 0 to 1: how closely the cloth fits the leg where it comes out, as the
// leg of a pair of shorts does.
float Snugness(const Mask& cloth, Chain leg, Chain other, float covered) {
  const float hem = std::max(covered - leg[0].radius / 2, 0.0F);
  const auto [at, radius] = JointAlong(leg, hem);
  // Shorts part between the legs; a skirt or a belly does not.
  const cv::Point between = PixelAt({(at.x + JointAlong(other, hem).at.x) / 2,
                                     JointAlong(leg, covered).at.y - 1});
  if (cv::Rect({}, cloth.size()).contains(between) && cloth(between) != 0) {
    return 0;
  }
  return SmoothStep(3.6F * radius, 2.9F * radius,
                    WidthAcross(cloth, leg, hem, 4 * radius));
}

// A skirt hangs straight or flares, where a belly curves in.
bool RoundsOff(const Mask& cloth, Chain leg, float covered) {
  const auto width_at = [&](float distance) {
    const int row = PixelAt(JointAlong(leg, distance).at).y;
    return cv::countNonZero(cloth.row(std::clamp(row, 0, cloth.rows - 1)));
  };
  return width_at(0.85F * covered) < kBellyTaper * width_at(0);
}

}  // namespace

std::optional<Hem> FindHem(const Paintwork& paint, const Claims& claims,
                           const Rig& rig, int leg) {
  const Part& part = rig.parts[leg];
  const int body = IndexOfPart(rig, "");
  if (part.kind != LimbKind::kLeg || leg < body || paint.hard_edged ||
      rig.skin == Skin::kPaper ||
      std::ranges::count(rig.parts, LimbKind::kLeg, &Part::kind) != 2) {
    return std::nullopt;
  }
  const float covered =
      (1 - ShareShown(claims, rig, leg)) * ChainLength(part.joints);
  if (covered < kLeastCloth * paint.size ||
      ChainLength(part.joints) < kLeastClothedLeg * paint.size ||
      std::ranges::any_of(rig.parts, IsKickedOut)) {
    return std::nullopt;
  }
  const Mask cloth = claims == body;
  const auto other = std::ranges::find_if(rig.parts, [&](const Part& each) {
    return each.kind == LimbKind::kLeg && &each != &part;
  });
  const float snugness = Snugness(cloth, part.joints, other->joints, covered);
  if (snugness == 0 && RoundsOff(cloth, part.joints, covered)) {
    return std::nullopt;
  }
  return Hem{covered, std::lerp(kLooseCloth, 1.0F, snugness)};
}

void DressThigh(const Paintwork& paint, const Claims& claims, const Rig& rig,
                int leg, const Hem& hem, Sheet& sheet) {
  if (hem.share < kSnugCloth) return;
  const Chain joints = rig.parts[leg].joints;
  const int body = IndexOfPart(rig, "");
  const Vec2 along = Normalized(joints[1].at - joints[0].at);
  for (const cv::Point pixel : PixelsOf(Silhouette(sheet.picture, 1))) {
    const cv::Point at = pixel + sheet.origin;
    if (claims(at) == body && Dot(CentreOf(at) - joints[0].at, along) <
                                  hem.covered - joints[0].radius / 3) {
      std::copy_n(paint.figure(at).val, kAlpha, sheet.picture(pixel).val);
    }
  }
}

}  // namespace gambol
