#include "cut/materials/redraw.h"

#include <algorithm>

#include "core/parallel.h"
#include "cut/capsules.h"
#include "cut/materials/palette.h"

namespace gambol {
namespace {

std::span<const std::uint32_t> IndicesOf(const Puppet& puppet,
                                         const Stamp& stamp) {
  return std::span(puppet.indices)
      .subspan(stamp.first_index, stamp.index_count);
}

// A far limb's shade and an eyelid's lashes are in no shortlist.
bool HasOwnColours(const Puppet& puppet, const Stamp& stamp, const Rig& rig) {
  const auto part =
      std::ranges::find(rig.parts, puppet.limbs[stamp.limb].name, &Part::name);
  return (part != rig.parts.end() && (!part->copy_of.empty() || part->paint)) ||
         puppet.BoneOf(stamp) >= puppet.first_eyelid();
}

}  // namespace

StampSource SourceOf(const Puppet& puppet, const Stamp& stamp) {
  cv::Point low(INT_MAX, INT_MAX);
  cv::Point high;
  Vec2 to_rest;
  for (const std::uint32_t index : IndicesOf(puppet, stamp)) {
    const Vertex& vertex = puppet.vertices[index];
    const cv::Point texel = PixelAt(vertex.texel);
    low = {std::min(low.x, texel.x), std::min(low.y, texel.y)};
    high = {std::max(high.x, texel.x), std::max(high.y, texel.y)};
    to_rest = vertex.rest - vertex.texel;
  }
  return {{low, high}, to_rest};
}

std::vector<VectorArt> TraceStamps(const CutPuppet& cut, const Rig& rig,
                                   float tolerance) {
  const Puppet& puppet = cut.puppet;
  std::vector<Material> palette = rig.finish.materials;
  if (palette.empty()) {
    const EvenPaint even = WithoutGrain(cut.texture);
    palette = MeasurePalette({&even, 1});
  }
  std::vector<VectorArt> traced(puppet.stamps.size());
  ParallelFor(static_cast<int>(traced.size()), [&](int index) {
    const Stamp& stamp = puppet.stamps[index];
    const auto [box, to_rest] = SourceOf(puppet, stamp);
    const bool measures =
        !rig.finish.materials.empty() && HasOwnColours(puppet, stamp, rig);
    traced[index] = Trace(Crop(cut.texture, box), tolerance,
                          measures ? std::vector<Material>() : palette);
    for (VectorFill& fill : traced[index]) {
      Translate(CornerOf(box.tl()) + to_rest, fill.loops);
    }
  });
  return traced;
}

CutPuppet Redrawn(const CutPuppet& cut, const Rig& rig, float scale) {
  const std::vector<VectorArt> traced = TraceStamps(cut, rig, kFineTolerance);
  const auto scaled = [&](Vec2 point) {
    return PixelAt(point * scale + Vec2{0.5F, 0.5F});
  };
  CutPuppet large{
      .puppet = cut.puppet,
      .texture = Picture::zeros(cv::Size(
          scaled(CornerOf(cv::Point(cut.texture.size()))) + cv::Point(1, 1)))};
  for (Bone& bone : large.puppet.bones) {
    bone.pivot = bone.pivot * scale;
    bone.tip = bone.tip * scale;
    for (Vec2& corner : bone.hull) corner = corner * scale;
  }
  ParallelFor(static_cast<int>(traced.size()), [&](int index) {
    const Stamp& stamp = cut.puppet.stamps[index];
    const auto [box, to_rest] = SourceOf(cut.puppet, stamp);
    // A whole number of pixels, so that the rest pose needs no filtering.
    const Vec2 to_texel = -CornerOf(scaled(to_rest));
    const cv::Rect place(scaled(CornerOf(box.tl())),
                         scaled(CornerOf(box.br())));
    Drawn(traced[index], scale, to_texel - CornerOf(place.tl()), place.size())
        .copyTo(large.texture(place));
    for (const std::uint32_t corner : IndicesOf(cut.puppet, stamp)) {
      Vertex& vertex = large.puppet.vertices[corner];
      vertex.rest = cut.puppet.vertices[corner].rest * scale;
      vertex.texel = vertex.rest + to_texel;
    }
  });
  return large;
}

}  // namespace gambol
