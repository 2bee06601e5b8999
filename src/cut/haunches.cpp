#include "cut/haunches.h"

#include "cut/capsules.h"
#include "cut/morphology.h"

namespace gambol {
namespace {

// In radii of the hip.
constexpr float kRampStart = -0.2F;
constexpr float kLongestRamp = 2.4F;
constexpr float kFleshSpread = 2.2F;
// Of the thigh. The pull is whole before the knee begins to bend.
constexpr float kRampShare = 0.75F;
// Of the figure's size. A leg covered for less comes out of a belly or a shell.
constexpr float kLeastCloth = 0.06F;
constexpr float kPinSpacing = 0.008F;
// A loose hem swings by this share of the thigh's turn.
constexpr float kLooseCloth = 0.3F;

// From 0 to 1: how closely the body's paint fits the leg where it comes out, as
// the leg of a pair of shorts does.
float Snugness(const Claims& claims, int body, Chain leg, float covered) {
  const float hem = std::max(covered - leg[0].radius / 2, 0.0F);
  const float radius = JointAlong(leg, hem).radius;
  return SmoothStep(3.6F * radius, 2.9F * radius,
                    WidthAcross(claims == body, leg, hem, 4 * radius));
}

// Shorts are one sheet, which folds away where the legs cross. The thigh that
// shows there wears them too.
void DressThigh(const Paintwork& paint, const Mask& cloth, Chain leg,
                float covered, Sheet& sheet) {
  const Vec2 along = Normalized(leg[1].at - leg[0].at);
  for (const cv::Point pixel : PixelsOf(Silhouette(sheet.picture, 1))) {
    const cv::Point at = pixel + sheet.origin;
    if (cloth(at) != 0 &&
        Dot(CentreOf(at) - leg[0].at, along) < covered - leg[0].radius / 3) {
      std::copy_n(paint.figure(at).val, kAlpha, sheet.picture(pixel).val);
    }
  }
}

}  // namespace

void Haunches::Consider(const Paintwork& paint, const Claims& claims,
                        const Rig& rig, int index, Sheet& sheet, float shown) {
  const Part& leg = rig.parts[index];
  const int body = IndexOfPart(rig, "");
  if (IndexOfPart(rig, leg.parent) != body || paint.hard_edged ||
      rig.skin == Skin::kPaper || sheet.weld.empty()) {
    return;
  }
  if (leg.kind != LimbKind::kLeg) {
    for (const cv::Point pixel : PixelsOf(sheet.weld)) {
      const Vec2 point = CentreOf(pixel + sheet.origin);
      const auto is_near = [&](Vec2 pin) {
        return Distance(pin, point) < kPinSpacing * paint.size;
      };
      if (std::ranges::none_of(pins_, is_near)) pins_.push_back(point);
    }
    return;
  }
  const Joint& hip = leg.joints[0];
  const Vec2 thigh = leg.joints[1].at - hip.at;
  Haunch haunch{.part = index,
                .hip = hip,
                .along = Normalized(thigh),
                .ramp = std::clamp(kRampShare * Length(thigh), 1.0F,
                                   std::max(kLongestRamp * hip.radius, 1.0F)),
                .length = Length(thigh),
                .spread = std::max(kFleshSpread * hip.radius, 1.0F),
                .share = 1};
  if (cv::countNonZero(sheet.weld) == 0) {
    const float covered = (1 - shown) * ChainLength(leg.joints);
    const bool is_biped =
        std::ranges::count(rig.parts, LimbKind::kLeg, &Part::kind) == 2;
    if (!is_biped || index < body || covered < kLeastCloth * paint.size) return;
    haunch.length = covered;
    haunch.spread = std::max(haunch.spread, covered);
    const float snugness = Snugness(claims, body, leg.joints, covered);
    haunch.share = std::lerp(kLooseCloth, 1.0F, snugness);
    if (snugness > 0.5F) {
      DressThigh(paint, claims == body, leg.joints, covered, sheet);
    }
  }
  haunches_.push_back(haunch);
}

Haunches::Pull Haunches::PullAt(Vec2 point) const {
  Pull strongest;
  float rival = 0;
  float from_pin = HUGE_VALF;
  for (const Vec2 pin : pins_) {
    from_pin = std::min(from_pin, Distance(pin, point));
  }
  for (const Haunch& haunch : haunches_) {
    const Vec2 offset = point - haunch.hip.at;
    const Vec2 outside{
        Cross(haunch.along, offset),
        std::max(Dot(offset, haunch.along) - haunch.length, 0.0F)};
    const float beside = Length(outside) - haunch.hip.radius;
    // Squared, so that a neighbour's pull soon stops counting against it.
    const float nearness = std::pow(
        SmoothStep(haunch.spread, -haunch.hip.radius / 2, beside), 2.0F);
    const float weight = haunch.share * nearness *
                         SmoothStep(0, haunch.spread / 2, from_pin) *
                         SmoothStep(kRampStart * haunch.hip.radius, haunch.ramp,
                                    Dot(offset, haunch.along));
    rival = std::max(rival, std::min(weight, strongest.weight));
    if (weight > strongest.weight) strongest = {haunch.part, weight};
  }
  strongest.weight -= rival;
  return strongest;
}

float Haunches::Narrowest() const {
  float narrowest = HUGE_VALF;
  for (const Haunch& haunch : haunches_) {
    narrowest = std::min({narrowest, haunch.ramp, haunch.spread});
  }
  return narrowest;
}

}  // namespace gambol
