#include "job/character/parts_file.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/json.h"
#include "core/names.h"
#include "cut/capsules.h"
#include "cut/materials/colour_names.h"
#include "cut/materials/redraw.h"
#include "report/markup.h"
#include "rig/finish_json.h"

namespace gambol {
namespace {

constexpr std::string_view kJsonStart = R"({"kind":"gambol-parts",)";
constexpr std::string_view kSvgStart = R"(<svg class="gambol-parts" )";
// Pixels. With a tolerance this coarse, fractions of a pixel say nothing.
constexpr float kWholePixelTolerance = 0.7F;

TracedPart WithoutArt(const Puppet& puppet, const Limb& limb) {
  TracedPart part{.name = limb.name,
                  .kind = std::string(NameOf(limb.kind, kLimbKindNames)),
                  .joints = {puppet.bones[limb.first_bone].pivot}};
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    part.joints.push_back(puppet.bones[bone].tip);
  }
  for (const Limb& other : puppet.limbs) {
    if (other.Has(puppet.bones[limb.first_bone].parent)) {
      part.parent = other.name;
    }
  }
  return part;
}

// Lists each fill's material once, under a name that no other has.
void ListMaterials(TracedParts& traced) {
  for (TracedPart& part : traced.parts) {
    for (VectorFill& fill : part.art) {
      std::vector<Material>& list = traced.materials;
      auto known =
          std::ranges::find(list, fill.material.colour, &Material::colour);
      if (known == list.end()) {
        if (std::ranges::count(list, fill.material.name, &Material::name) > 0) {
          fill.material.name.clear();
        }
        known = list.insert(list.end(), fill.material);
        NameMaterials(list);
      }
      fill.material = *known;
    }
  }
}

// SVG path data, in steps from one rounded corner to the next.
std::string PathOf(const Loops& loops, int decimals) {
  const double unit = std::pow(10.0, decimals);
  std::string path;
  cv::Point pen;
  const auto step_to = [&](cv::Point corner) {
    for (const int step : {corner.x - pen.x, corner.y - pen.y}) {
      if (step >= 0 && path.back() != 'm') path += ' ';
      path += fmt::format("{}", step / unit);
    }
    pen = corner;
  };
  for (const Loop& loop : loops) {
    std::vector<cv::Point> corners;
    for (const Vec2 point : loop) {
      corners.emplace_back(cvRound(point.x * unit), cvRound(point.y * unit));
    }
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    if (corners.size() < 3) continue;
    path += 'm';
    for (const cv::Point corner : corners) step_to(corner);
    path += 'z';
    pen = corners.front();
  }
  return path;
}

}  // namespace

TracedParts TracePuppet(const CutPuppet& cut, const Rig& rig, cv::Size size,
                        int margin, float tolerance) {
  const Puppet& puppet = cut.puppet;
  TracedParts traced{.size = size,
                     .decimals = tolerance < kWholePixelTolerance ? 1 : 0,
                     .materials = rig.finish.materials};
  for (int limb = 0; limb < std::ssize(puppet.limbs); ++limb) {
    if (std::ranges::count(puppet.stamps, limb, &Stamp::limb) == 0) {
      traced.parts.push_back(WithoutArt(puppet, puppet.limbs[limb]));
    }
  }
  const std::vector<VectorArt> arts = TraceStamps(cut, rig, tolerance);
  for (std::size_t i = 0; i < arts.size(); ++i) {
    const Stamp& stamp = puppet.stamps[i];
    const int bone = puppet.BoneOf(stamp);
    if (bone >= puppet.first_eyelid()) continue;
    TracedPart part = WithoutArt(puppet, puppet.limbs[stamp.limb]);
    if (bone >= puppet.first_decal()) {
      part = {.name = fmt::format("decal-{}", bone - puppet.first_decal() + 1),
              .kind = "decal",
              .parent = part.name,
              .joints = {puppet.bones[bone].pivot}};
    }
    part.art = arts[i];
    traced.parts.push_back(part);
  }
  const Vec2 shift = -CornerOf({margin, margin});
  for (TracedPart& part : traced.parts) {
    for (Vec2& joint : part.joints) joint += shift;
    for (VectorFill& fill : part.art) Translate(shift, fill.loops);
  }
  ListMaterials(traced);
  return traced;
}

std::string PartsFileJson(const TracedParts& traced) {
  const auto number = [&](float value) {
    return traced.decimals == 0 ? Json(cvRound(value))
                                : Json(Rounded(value, traced.decimals));
  };
  std::vector<std::string> lines;
  for (const TracedPart& part : traced.parts) {
    Json item = {{"name", part.name}, {"kind", part.kind}};
    if (!part.parent.empty()) item["parent"] = part.parent;
    for (const Vec2 joint : part.joints) {
      item["joints"].push_back({number(joint.x), number(joint.y)});
    }
    item["fills"] = Json::array();
    for (const auto& [material, loops] : part.art) {
      const std::string path = PathOf(loops, traced.decimals);
      if (path.empty() && item["fills"].empty()) break;
      if (path.empty()) continue;
      item["fills"].push_back(Json::array({material.name, path}));
    }
    lines.push_back(CompactJson(item));
  }
  return fmt::format(
      "{}\"version\":1,\"size\":[{},{}],\n\"materials\":{},\n\"parts\":[\n{}\n]"
      "}}\n",
      kJsonStart, traced.size.width, traced.size.height,
      CompactJson(MaterialsJson(traced.materials)), fmt::join(lines, ",\n"));
}

std::string PartsFileSvg(const TracedParts& traced) {
  std::string svg = fmt::format(
      R"({0}xmlns="http://www.w3.org/2000/svg" width="{1}" height="{2}" )"
      R"(viewBox="0 0 {1} {2}" fill-rule="evenodd" clip-rule="evenodd">)"
      "\n",
      kSvgStart, traced.size.width, traced.size.height);
  for (std::size_t index = 0; index < traced.parts.size(); ++index) {
    const TracedPart& part = traced.parts[index];
    if (part.art.empty()) continue;
    svg += fmt::format(
        "<clipPath id=\"edge-{0}\"><path d=\"{1}\"/></clipPath>\n"
        "<g clip-path=\"url(#edge-{0})\"><title>{2}</title>\n"
        "<path fill=\"{3}\" d=\"M0 0H{4}V{5}H0z\"/>\n",
        index, PathOf(part.art[0].loops, traced.decimals),
        EscapeHtml(part.name), HexOf(part.art[0].material.colour),
        traced.size.width, traced.size.height);
    for (const auto& [material, loops] : std::span(part.art).subspan(1)) {
      svg +=
          fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", HexOf(material.colour),
                      PathOf(loops, traced.decimals));
    }
    svg += "</g>\n";
  }
  return svg + "</svg>\n";
}

bool IsPartsFile(std::string_view bytes) {
  return bytes.starts_with(kJsonStart) || bytes.starts_with(kSvgStart);
}

}  // namespace gambol
