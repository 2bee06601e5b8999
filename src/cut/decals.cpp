#include "cut/decals.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

#include "core/error.h"
#include "cut/materials/redraw.h"
#include "cut/mesh.h"
#include "image/pieces.h"

namespace gambol {
namespace {

// Of a turn. Stepping by the golden ratio keeps any number of phases apart.
constexpr float kPhaseStep = 0.618F;
// What is left of a shut decal: a line, as of closed lips.
constexpr float kShut = 0.22F;
// A decal this much taller than it is wide shuts sideways.
constexpr float kSlit = 1.6F;
// Of the colour round it: the inside of a mouth that was only a hole.
constexpr double kThroat = 0.25;

// The frontmost stamp that has paint at a point, or -1.
int StampAt(const CutPuppet& cut, Vec2 point) {
  const Puppet& puppet = cut.puppet;
  for (int index = static_cast<int>(puppet.stamps.size()) - 1; index >= 0;
       --index) {
    const Stamp& stamp = puppet.stamps[index];
    const auto [box, to_rest] = SourceOf(puppet, stamp);
    const cv::Point texel = PixelAt(point - to_rest);
    if (puppet.BoneOf(stamp) < puppet.first_decal() && box.contains(texel) &&
        cut.texture(texel)[kAlpha] >= kSolidAlpha) {
      return index;
    }
  }
  return -1;
}

Vertex NearestVertex(const Puppet& puppet, const Stamp& stamp, Vec2 point) {
  return puppet.vertices[std::ranges::min(
      std::span(puppet.indices).subspan(stamp.first_index, stamp.index_count),
      {}, [&](std::uint32_t index) {
        return Distance(puppet.vertices[index].rest, point);
      })];
}

void DarkenHoles(Picture& decal) {
  const Mask opaque = Silhouette(decal, 250);
  const cv::Scalar rim = cv::mean(decal, opaque);
  const cv::Vec4f throat(
      cv::Vec4d(kThroat * rim[0], kThroat * rim[1], kThroat * rim[2], 255));
  for (const Piece& hole : FindHoles(opaque)) {
    hole.ForEach([&](cv::Point at) {
      const float cover = static_cast<float>(decal(at)[kAlpha]) / 255;
      decal(at) = cv::Vec4f(decal(at)) * cover + throat * (1 - cover);
      decal(at)[kAlpha] = 255;
    });
  }
}

// Returns the new bone, which comes before the eyelids'.
int AddBone(const Bone& bone, const Decal& decal, Puppet& puppet) {
  const int index = puppet.first_eyelid();
  for (Vertex& vertex : puppet.vertices) {
    if (vertex.bone >= index) ++vertex.bone;
  }
  puppet.bones.insert(puppet.bones.begin() + index, bone);
  puppet.decals.push_back(decal);
  return index;
}

// Paints the patch just after the last stamp of its limb.
void InsertStamp(const Patch& patch, cv::Point place, int limb,
                 Puppet& puppet) {
  const auto after = std::ranges::find(
      puppet.stamps.rbegin(), puppet.stamps.rend(), limb, &Stamp::limb);
  const Stamp stamp{limb, after->first_index + after->index_count,
                    static_cast<int>(patch.indices.size())};
  std::vector<std::uint32_t> indices = patch.indices;
  for (std::uint32_t& index : indices) index += puppet.vertices.size();
  puppet.indices.insert(puppet.indices.begin() + stamp.first_index,
                        indices.begin(), indices.end());
  for (auto later = after.base(); later != puppet.stamps.end(); ++later) {
    later->first_index += stamp.index_count;
  }
  puppet.stamps.insert(after.base(), stamp);
  for (Vertex vertex : patch.vertices) {
    vertex.texel += CornerOf(place);
    puppet.vertices.push_back(vertex);
  }
}

}  // namespace

void AddDecals(std::vector<Sheet> sheets, const Finish& finish,
               CutPuppet& cut) {
  Puppet& puppet = cut.puppet;
  cv::Point place(0, cut.texture.rows);
  for (std::size_t i = 0; i < sheets.size(); ++i) {
    Sheet& sheet = sheets[i];
    DarkenHoles(sheet.picture);
    const Vec2 size = CornerOf(cv::Point(sheet.picture.size()));
    const Vec2 middle = CornerOf(sheet.origin) + size / 2;
    const int under = StampAt(cut, middle);
    if (under < 0 || PaintedBounds(sheet.picture).empty()) {
      throw Error(
          fmt::format("the cut file's decals[{}] has no paint in it, or none "
                      "round it; move it onto the figure, or widen it",
                      i));
    }
    const Stamp host = puppet.stamps[under];
    const Vertex rider = NearestVertex(puppet, host, middle);
    const int bone = AddBone(
        {.parent = rider.bone, .pivot = middle, .tip = middle + Vec2{0, 1}},
        {.phase = finish.decals[i].phase.value_or(
             std::fmod(kPhaseStep * static_cast<float>(i), 1.0F)),
         .weight = rider.weight,
         .shut = size.y > kSlit * size.x ? Vec2{kShut, 1} : Vec2{1, kShut}},
        puppet);

    // On shelves below the rest of the texture.
    const Patch patch = RigidPatch(sheet, bone);
    if (place.x + patch.picture.cols > cut.texture.cols) {
      place = {0, cut.texture.rows};
    }
    const cv::Rect box(place, patch.picture.size());
    cut.texture = Crop(cut.texture, cv::Rect({}, cut.texture.size()) | box);
    patch.picture.copyTo(cut.texture(box));
    InsertStamp(patch, place, host.limb, puppet);
    place.x += box.width;
  }
}

}  // namespace gambol
