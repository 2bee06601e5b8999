#include "rig/finish_json.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.h"
#include "core/user_files.h"
#include "rig/cut_values.h"

namespace gambol {
namespace {

constexpr int kPaletteVersion = 1;
constexpr std::size_t kMaxMarks = 64;
constexpr int kSampleRadius = 1;  // Pixels; enough to even out the tooth.

std::vector<Material> ReadNamedColours(const JsonNode& node) {
  const std::span members = node.Members();
  if (members.empty() || members.size() > kMaxMaterials) {
    node.Refuse(fmt::format("names {} materials; give 1 to {}", members.size(),
                            kMaxMaterials));
  }
  std::vector<Material> materials;
  for (const JsonNode& member : members) {
    materials.push_back({member.key(), ReadHexColour(member)});
  }
  return materials;
}

cv::Vec3b ColourAt(const JsonNode& node, const CutContext& context) {
  const Picture& figure = context.figure;
  const Vec2 point = ReadPoint(node, context.size) *
                     (static_cast<float>(figure.cols) / context.size.width);
  const Picture sample =
      Crop(figure,
           {cvFloor(point.x) - kSampleRadius, cvFloor(point.y) - kSampleRadius,
            2 * kSampleRadius + 1, 2 * kSampleRadius + 1});
  const Mask solid = Silhouette(sample);
  if (cv::countNonZero(solid) == 0) {
    node.Refuse(
        "is off the figure; point at its paint, or give a colour as "
        "\"#rrggbb\"");
  }
  const cv::Scalar mean = cv::mean(sample, solid);
  return cv::Vec3d(mean[0], mean[1], mean[2]);
}

PaintMark ReadMark(const JsonNode& node, cv::Size size) {
  if (!node.Items(2, kMaxCorners, "numbers or corners")[0].IsList()) {
    const Joint disc = ReadJoint(node, size);
    return {.at = disc.at, .radius = disc.radius};
  }
  PaintMark mark{.outline = ReadOutline(node, size)};
  for (const Vec2 corner : mark.outline) {
    mark.at += corner / static_cast<float>(mark.outline.size());
  }
  return mark;
}

DecalMark ReadDecal(const JsonNode& node, cv::Size size) {
  if (node.IsList()) return {.mark = ReadMark(node, size)};
  node.AllowOnly(kDecalKeys);
  DecalMark decal{.mark = ReadMark(node.Require("at"), size)};
  if (const JsonNode* phase = node.Find("phase")) {
    decal.phase = static_cast<float>(phase->Number(0, 1));
  }
  return decal;
}

Json MarkJson(const PaintMark& mark, cv::Size size) {
  if (!mark.outline.empty()) return OutlineJson(mark.outline, size);
  return mark.radius > 0 ? JointJson({mark.at, mark.radius}, size)
                         : PointJson(mark.at, size);
}

}  // namespace

cv::Vec3b ReadHexColour(const JsonNode& node) {
  const std::optional<cv::Vec3b> colour = ParseHexColour(node.Text());
  if (!colour) {
    node.Refuse("is not a colour; write it as \"#rrggbb\"");
  }
  return *colour;
}

std::vector<Material> ReadMaterials(const JsonNode& node, const Path& folder) {
  return node.IsText() ? ReadPaletteFile(ReadFilePath(node, folder))
                       : ReadNamedColours(node);
}

std::vector<Material> ReadPaletteFile(const Path& path) {
  const JsonNode root = ReadJsonFile(path);
  RequireVersion(root, kPaletteVersion);
  root.AllowOnly(std::to_array<std::string_view>({"version", "materials"}));
  return ReadNamedColours(root.Require("materials"));
}

Json MaterialsJson(std::span<const Material> materials) {
  Json named = Json::object();
  for (const auto& [name, colour] : materials) named[name] = HexOf(colour);
  return named;
}

Json PaletteFileJson(std::span<const Material> materials) {
  return {{"version", kPaletteVersion},
          {"materials", MaterialsJson(materials)}};
}

cv::Vec3b ReadColour(const JsonNode& node, const CutContext& context) {
  if (node.IsList()) return ColourAt(node, context);
  if (node.Text().starts_with('#')) return ReadHexColour(node);
  if (context.materials.empty()) {
    node.Refuse(
        "names a material, but the file has no \"materials\"; add them, or "
        "give \"#rrggbb\" or a point on the paint");
  }
  std::vector<std::string_view> names;
  names.reserve(context.materials.size());
  for (const Material& each : context.materials) names.emplace_back(each.name);
  return context.materials[node.Choice(names)].colour;
}

Json ColourJson(cv::Vec3b colour, std::span<const Material> materials) {
  const auto named = std::ranges::find(materials, colour, &Material::colour);
  return named == materials.end() ? HexOf(colour) : named->name;
}

Finish ReadFinish(const JsonNode& root, const CutContext& context) {
  Finish finish{.materials = context.materials};
  if (const JsonNode* erase = root.Find("erase")) {
    for (const JsonNode& item : erase->Items(0, kMaxMarks, "marks")) {
      finish.erasures.push_back(ReadMark(item, context.size));
    }
  }
  if (const JsonNode* decals = root.Find("decals")) {
    for (const JsonNode& item : decals->Items(0, kMaxMarks, "decals")) {
      finish.decals.push_back(ReadDecal(item, context.size));
    }
  }
  if (const JsonNode* paint = root.Find("paint")) {
    finish.medium = paint->Choice<PaintMedium>(kMediumNames);
  }
  if (const JsonNode* look = root.Find("look")) {
    finish.look = look->Choice<PaintLook>(kLookNames);
  }
  if (const JsonNode* fringe = root.Find("fringe")) {
    finish.fringe = ReadColour(*fringe, context);
  }
  return finish;
}

Json FinishJson(const Finish& finish, cv::Size size) {
  Json keys = Json::object();
  if (!finish.materials.empty()) {
    keys["materials"] = MaterialsJson(finish.materials);
  }
  for (const PaintMark& mark : finish.erasures) {
    keys["erase"].push_back(MarkJson(mark, size));
  }
  for (const auto& [mark, phase] : finish.decals) {
    const Json at = MarkJson(mark, size);
    keys["decals"].push_back(
        phase ? Json{{"at", at}, {"phase", Rounded(*phase, 3)}} : at);
  }
  if (finish.medium != PaintMedium::kAuto) {
    keys["paint"] = NameOf(finish.medium, kMediumNames);
  }
  if (finish.look != PaintLook::kPlain) {
    keys["look"] = NameOf(finish.look, kLookNames);
  }
  if (finish.fringe) {
    keys["fringe"] = ColourJson(*finish.fringe, finish.materials);
  }
  return keys;
}

}  // namespace gambol
