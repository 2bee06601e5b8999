#include "job/sway/soft_parts.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "job/character/trusted_rig.h"

namespace gambol {
namespace {

constexpr float kBellyPlace = 0.3F;  // From the pelvis to the chest.
// From a loose part's root to its tip: the place that swings furthest.
constexpr float kSwingPlace = 0.7F;
constexpr float kSpare = 1.35F;        // So that the outline is well inside.
constexpr float kLeastRadius = 0.06F;  // In body heights; less would fold.
constexpr double kLowestNeck = 0.8;    // In body heights from the top.

SwayRegion RegionAt(Vec2 centre, Vec2 radii, float least) {
  return {{std::round(centre.x), std::round(centre.y)},
          {std::ceil(std::max(radii.x, least)),
           std::ceil(std::max(radii.y, least))}};
}

SwayRegion Belly(const Part& body, float least) {
  const Joint& pelvis = body.joints.front();
  const Joint& chest = body.joints.back();
  const Vec2 spine = chest.at - pelvis.at;
  const float girth =
      kSpare * std::lerp(pelvis.radius, chest.radius, kBellyPlace);
  if (std::abs(spine.y) >= std::abs(spine.x)) {
    return RegionAt(Lerp(pelvis.at, chest.at, kBellyPlace),
                    {girth, std::max(std::abs(spine.y) / 2, girth / 2)}, least);
  }
  // On all fours, it hangs under the middle of the back.
  return RegionAt(Lerp(pelvis.at, chest.at, 0.5F) + Vec2{0, girth / 2},
                  {std::abs(spine.x) / 2, girth / 2}, least);
}

SwayRegion Swinging(const Part& part, float least) {
  const Vec2 centre =
      Lerp(part.joints.front().at, part.joints.back().at, kSwingPlace);
  Vec2 radii;
  for (const Joint& joint : std::span(part.joints).subspan(1)) {
    radii = {std::max(radii.x, std::abs(joint.at.x - centre.x) + joint.radius),
             std::max(radii.y, std::abs(joint.at.y - centre.y) + joint.radius)};
  }
  return RegionAt(centre, radii * kSpare, least);
}

}  // namespace

std::vector<SoftPart> ProposeSoftParts(const Picture& figure) {
  const Rig rig = TrustedRig(FindRig(figure));
  const float least =
      kLeastRadius * static_cast<float>(PaintedBounds(figure).height);
  std::vector<SoftPart> parts;
  for (const Part& part : rig.parts) {
    if (part.hidden || !part.copy_of.empty()) continue;
    const bool pouch = part.kind == LimbKind::kProp && part.parent.empty();
    if (part.kind == LimbKind::kBody) {
      parts.push_back({"belly", Belly(part, least)});
    } else if (Trails(part.kind) || pouch) {
      parts.push_back({part.name, Swinging(part, least)});
    }
  }
  return parts;
}

BreathSettings WithNeck(BreathSettings settings, const Picture& figure) {
  const cv::Rect body = PaintedBounds(figure, kSolidAlpha);
  if (settings.rigid_row || body.empty()) return settings;
  const Rig rig = TrustedRig(FindRig(figure));
  const auto head = std::ranges::find(rig.parts, LimbKind::kHead, &Part::kind);
  if (head == rig.parts.end()) return settings;
  const double neck = std::round(head->joints.front().at.y);
  settings.rigid_row =
      std::clamp<double>(neck, body.y, body.y + kLowestNeck * body.height);
  return settings;
}

}  // namespace gambol
