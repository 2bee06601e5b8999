#include "rig/rig.h"

#include <fmt/format.h>

namespace gambol {

Rig Transformed(Rig rig, Vec2 shift, float scale) {
  for (Part& part : rig.parts) {
    for (Joint& joint : part.joints) {
      joint = {.at = (joint.at + shift) * scale,
               .radius = joint.radius * scale};
    }
    for (Vec2& corner : part.outline) corner = (corner + shift) * scale;
  }
  for (BrushStroke& stroke : rig.strokes) {
    stroke.radius *= scale;
    for (Vec2& point : stroke.points) point = (point + shift) * scale;
  }
  return rig;
}

void NameParts(Rig& rig) {
  for (Part& part : rig.parts) {
    if (!part.name.empty()) continue;
    std::string stem(NameOf(part.kind, kLimbKindNames));
    if (IsPaired(part.kind)) {
      stem = fmt::format("{}-{}", NameOf(part.side, kLimbSideNames), stem);
    }
    std::string name = stem;
    for (int count = 2; std::ranges::count(rig.parts, name, &Part::name) > 0;
         ++count) {
      name = fmt::format("{}-{}", stem, count);
    }
    part.name = name;
  }
}

Vec2 FootOf(const Part& leg) {
  const Vec2 tip = leg.joints.back().at;
  if (leg.joints.size() < 4) return tip;
  const Vec2 ankle = leg.joints[2].at;
  return {(ankle.x + tip.x) / 2, std::max(ankle.y, tip.y)};
}

}  // namespace gambol
