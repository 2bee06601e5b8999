#include "cut/spine.h"

#include "cut/capsules.h"
#include "cut/claims.h"

namespace gambol {
namespace {

// Radii. A shorter body would crease if it bent.
constexpr float kSlenderWaist = 1.8F;
constexpr float kLevelBack = 0.5F;  // The slope of a spine that lies down.
constexpr int kBackBones = 3;

// From its chest up to where the head was found.
void GiveNeck(const Joint& chest, Part& head) {
  const Joint nape = head.joints[0];
  const float gap = Distance(chest.at, nape.at);
  if (gap < chest.radius + nape.radius) return;
  const Vec2 base = Lerp(chest.at, nape.at, 0.5F * chest.radius / gap);
  head.joints = {{base, nape.radius},
                 {Lerp(base, nape.at, 0.5F), nape.radius},
                 nape,
                 head.joints.back()};
}

}  // namespace

void LoosenSpine(Rig& rig) {
  std::vector<Joint>& spine = rig.parts[IndexOfPart(rig, "")].joints;
  const auto head = std::ranges::find(rig.parts, LimbKind::kHead, &Part::kind);
  const auto has = [&](LimbKind kind) {
    return std::ranges::count(rig.parts, kind, &Part::kind) > 0;
  };
  if (spine.size() != 2 || rig.skin != Skin::kSoft || head == rig.parts.end() ||
      has(LimbKind::kLeg)) {
    return;
  }
  const Vec2 along = spine[1].at - spine[0].at;
  if (-along.y > kSlenderWaist * std::min(spine[0].radius, spine[1].radius)) {
    spine = Divided(spine, 2);
  } else if (std::abs(along.y) < kLevelBack * std::abs(along.x) &&
             !has(LimbKind::kArm) && !has(LimbKind::kWing)) {
    GiveNeck(spine[1], *head);
    spine = Divided(spine, kBackBones);
  }
}

}  // namespace gambol
