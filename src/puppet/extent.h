#pragma once

#include "puppet/puppet.h"

namespace gambol {

// An upright box round some points.
struct Extent {
  Vec2 low{HUGE_VALF, HUGE_VALF};
  Vec2 high{-HUGE_VALF, -HUGE_VALF};

  void Add(Vec2 point) {
    low = {std::min(low.x, point.x), std::min(low.y, point.y)};
    high = {std::max(high.x, point.x), std::max(high.y, point.y)};
  }
  [[nodiscard]] Vec2 size() const { return high - low; }
  [[nodiscard]] Vec2 centre() const { return Lerp(low, high, 0.5F); }
};

// The width of a bone's paint, across the bone.
inline float GirthOf(const Bone& bone) {
  const Vec2 across = Perpendicular(Normalized(bone.tip - bone.pivot));
  Extent girth;
  girth.Add({Dot(bone.pivot, across), 0});
  for (const Vec2 corner : bone.hull) girth.Add({Dot(corner, across), 0});
  return girth.size().x;
}

inline bool IsBehindBody(const Puppet& puppet, int limb) {
  return std::ranges::find(puppet.stamps, limb, &Stamp::limb) <
         std::ranges::find(puppet.stamps, 0, &Stamp::limb);
}

// Of the paint of the limbs that `counts`, at rest but turned by `angle`.
template <class Predicate>
Extent ExtentOf(const Puppet& puppet, Predicate counts, float angle = 0) {
  Extent box;
  box.Add(Rotated(puppet.bones[0].pivot, angle));
  for (const Limb& limb : puppet.limbs) {
    if (!counts(limb.kind)) continue;
    for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
      for (const Vec2 corner : puppet.bones[bone].hull) {
        box.Add(Rotated(corner, angle));
      }
    }
  }
  return box;
}

}  // namespace gambol
