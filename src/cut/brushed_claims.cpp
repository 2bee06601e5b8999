#include "cut/brushed_claims.h"

#include <algorithm>

#include "cut/claims.h"

namespace gambol {
namespace {

bool Covers(const BrushStroke& stroke, float radius, Vec2 point) {
  Vec2 from = stroke.points.front();
  for (const Vec2 to : stroke.points) {
    const float along = from == to ? 0 : NearestOnSegment(point, from, to);
    if (Distance(point, Lerp(from, to, along)) <= radius) return true;
    from = to;
  }
  return false;
}

}  // namespace

void ObeyStrokes(const Mosaic& mosaic, const Rig& rig, Placement& placement) {
  for (const BrushStroke& stroke : rig.strokes) {
    const int index = IndexOfPart(rig, stroke.part);
    if (stroke.part.empty() || index == std::ssize(rig.parts) ||
        rig.parts[index].hidden || !rig.parts[index].copy_of.empty()) {
      continue;
    }
    // A finer brush could pass between the middles of two tiles.
    const float radius =
        std::max(stroke.radius, static_cast<float>(mosaic.tile_side) / 2);
    for (int tile = 0; tile < std::ssize(mosaic.tiles); ++tile) {
      if (!Covers(stroke, radius, mosaic.tiles[tile].centre)) continue;
      if (!stroke.erase) {
        placement.chance.row(tile) = 0;
        placement.sure.row(tile) = 0;
      }
      const uchar owns = stroke.erase ? 0 : 1;
      placement.chance(tile, index) = owns;
      placement.sure(tile, index) = owns;
      placement.within(tile, index) = owns;
    }
  }
}

}  // namespace gambol
