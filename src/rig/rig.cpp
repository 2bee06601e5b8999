#include "rig/rig.h"

#include <fmt/format.h>

#include "core/names.h"

namespace gambol {
namespace {

// Gives every point to `move`, and multiplies every radius by `scale`.
template <class Move>
Rig Moved(Rig rig, Move move, float scale) {
  const auto move_disc = [&](auto& disc) {
    disc.at = move(disc.at);
    disc.radius *= scale;
  };
  const auto move_mark = [&](PaintMark& mark) {
    move_disc(mark);
    for (Vec2& corner : mark.outline) corner = move(corner);
  };
  for (Part& part : rig.parts) {
    for (Joint& joint : part.joints) move_disc(joint);
    for (Vec2& corner : part.outline) corner = move(corner);
  }
  for (Joint& eye : rig.eyes) move_disc(eye);
  for (BrushStroke& stroke : rig.strokes) {
    stroke.radius *= scale;
    for (Vec2& point : stroke.points) point = move(point);
  }
  for (GivenLayer& layer : rig.layers) {
    layer.start = move(layer.start);
    layer.end = move(layer.end);
  }
  for (PaintMark& mark : rig.finish.erasures) move_mark(mark);
  for (DecalMark& decal : rig.finish.decals) move_mark(decal.mark);
  return rig;
}

}  // namespace

Rig Transformed(Rig rig, Vec2 shift, float scale) {
  return Moved(
      std::move(rig), [&](Vec2 at) { return (at + shift) * scale; }, scale);
}

Rig Mirrored(Rig rig, float picture_width) {
  return Moved(
      std::move(rig), [&](Vec2 at) { return Vec2{picture_width - at.x, at.y}; },
      1);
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
