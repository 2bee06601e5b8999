#include "rig/cut_file.h"

#include <fmt/format.h>

#include "core/json.h"
#include "core/limits.h"
#include "core/names.h"
#include "core/text_file.h"
#include "rig/cut_values.h"
#include "rig/edits.h"
#include "rig/motion_json.h"
#include "rig/parts_json.h"
#include "rig/strokes.h"
#include "rig/written_parts.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxFeet = 24;
constexpr std::size_t kMaxEyes = 8;
// A picture whose proportions have changed by more than this share was not
// merely resized.
constexpr double kAspectTolerance = 0.02;

RigHints ReadHints(const JsonNode& root, cv::Size size, float scale) {
  RigHints hints;
  if (const JsonNode* facing = root.Find("facing")) {
    hints.facing = facing->Choice<Facing>(kFacingNames);
  }
  if (const JsonNode* view = root.Find("view")) {
    hints.view = view->Choice<View>(kViewNames);
  }
  if (const JsonNode* head = root.Find("head")) {
    hints.head = ReadPoint(*head, size) * scale;
  }
  if (const JsonNode* feet = root.Find("feet")) {
    hints.feet.emplace();
    for (const JsonNode& foot : feet->Items(0, kMaxFeet, "feet")) {
      hints.feet->push_back(ReadPoint(foot, size) * scale);
    }
  }
  for (const std::string_view key : {"feet", "head", "edits", "order"}) {
    if (root.Find(key) != nullptr && root.Find("parts") != nullptr) {
      root.Require(key).Refuse(
          "concerns the parts that are found, but parts are given; remove it, "
          "or remove \"parts\"");
    }
  }
  return hints;
}

std::vector<Joint> ReadEyes(const JsonNode& list, cv::Size size, float scale) {
  std::vector<Joint> eyes;
  for (const JsonNode& node : list.Items(1, kMaxEyes, "eyes")) {
    const Joint eye = ReadJoint(node, size);
    if (eye.radius == 0) {
      node.Refuse("has no radius; write it as [x, y, radius]");
    }
    eyes.push_back({eye.at * scale, eye.radius * scale});
  }
  return eyes;
}

Reading ReadBody(const JsonNode& root, const CutContext& context, float scale,
                 const RigFinder& find) {
  const Picture& figure = context.figure;
  const cv::Size size = context.size;
  RigHints hints = ReadHints(root, size, scale);
  if (const JsonNode* parts = root.Find("parts")) {
    return CompleteParts(
        ReadParts(parts->Items(1, kMaxParts, "parts"), context), scale, figure,
        hints);
  }
  Reading found = find(figure, hints);
  const JsonNode* edits = root.Find("edits");
  const JsonNode* order = root.Find("order");
  if (edits == nullptr && order == nullptr) return found;
  hints.facing = found.rig.facing;
  hints.view = found.rig.view;
  const Json parts = PartsJson(Transformed(found.rig, {}, 1 / scale), size);
  Reading edited =
      CompleteParts(ReadParts(EditedParts(parts, edits, order), context), scale,
                    figure, hints);
  edited.rig.eyes = found.rig.eyes;
  return edited;
}

}  // namespace

CutFile::CutFile(const Path& path) : CutFile(path, ReadText(path)) {}

CutFile::CutFile(const Path& path, const std::string& text)
    : path_(path), root_(JsonNode::Parse(text, path.string())) {
  RequireVersion(root_, kCutVersion);
  root_.AllowOnly(kCutKeys);
}

std::optional<Path> CutFile::picture() const {
  const JsonNode* node = root_.Find("picture");
  if (node == nullptr) return std::nullopt;
  return ReadFilePath(*node, path_.parent_path());
}

std::optional<Path> CutFile::palette() const {
  const JsonNode* node = root_.Find("materials");
  if (node == nullptr || !node->IsText()) return std::nullopt;
  return ReadFilePath(*node, path_.parent_path());
}

Underlay CutFile::underlay() const {
  const JsonNode* node = root_.Find("paper");
  if (node == nullptr) return {};
  if (node->Text().starts_with('#')) {
    return {.use = Underlay::Use::kAlways, .colour = ReadHexColour(*node)};
  }
  constexpr auto kWords = std::to_array<std::string_view>({"auto", "none"});
  return {.use = node->Choice<Underlay::Use>(kWords)};
}

void CutFile::RequirePicture(const Path& path) const {
  if (!std::filesystem::equivalent(picture().value_or(path), path)) {
    root_.Require("picture").Refuse(
        fmt::format("is not {}; correct it, or rename this cut file",
                    path.filename().string()));
  }
}

Picture CutFile::Retouch(const Picture& figure, const Frame& still) const {
  const JsonNode* strokes = root_.Find("strokes");
  if (strokes == nullptr) return figure;
  const cv::Size size = MeasuredSize(root_, figure.size());
  const float scale = static_cast<float>(figure.cols) / size.width;
  return Brushed(figure, still.Pixels(), ReadStrokes(*strokes, size, scale));
}

Reading CutFile::Complete(const Picture& figure, const RigFinder& find) const {
  const cv::Size size = MeasuredSize(root_, figure.size());
  const float scale = static_cast<float>(figure.cols) / size.width;
  const JsonNode* skin = root_.Find("skin");
  const JsonNode* motion = root_.Find("motion");

  CutContext context{.figure = figure, .size = size};
  if (const JsonNode* materials = root_.Find("materials")) {
    context.materials = ReadMaterials(*materials, path_.parent_path());
  }
  const Rig finished =
      Transformed({.finish = ReadFinish(root_, context)}, {}, scale);

  Reading reading = ReadBody(root_, context, scale, find);
  if (const JsonNode* strokes = root_.Find("strokes")) {
    reading.rig.strokes = ReadStrokes(*strokes, size, scale);
    RequireStrokedParts(*strokes, reading.rig);
  }
  if (const JsonNode* eyes = root_.Find("eyes")) {
    reading.rig.eyes = ReadEyes(*eyes, size, scale);
  }
  reading.rig.finish = finished.finish;
  if (skin != nullptr) reading.rig.skin = skin->Choice<Skin>(kSkinNames);
  if (motion != nullptr) reading.rig.motion = ReadMotion(*motion);
  return reading;
}

cv::Size MeasuredSize(const JsonNode& root, cv::Size actual) {
  const JsonNode* node = root.Find("size");
  if (node == nullptr) return actual;
  const std::span sides = node->Items(2, 2, "numbers, width and height");
  const cv::Size size(sides[0].Integer(1, kMaxPictureSide),
                      sides[1].Integer(1, kMaxPictureSide));
  if (std::abs(size.aspectRatio() / actual.aspectRatio() - 1) >
      kAspectTolerance) {
    node->Refuse(
        fmt::format("is {} by {} but the picture is {} by {}; correct it if "
                    "the figure has not moved, or run gambol rig again",
                    size.width, size.height, actual.width, actual.height));
  }
  return size;
}

Json CutJson(const Rig& rig, const Path& picture, cv::Size size) {
  Json cut = {{"version", kCutVersion},
              {"picture", picture.generic_string()},
              {"size", {size.width, size.height}},
              {"facing", NameOf(rig.facing, kFacingNames)},
              {"view", NameOf(rig.view, kViewNames)},
              {"skin", NameOf(rig.skin, kSkinNames)}};
  cut.update(FinishJson(rig.finish, size));
  for (const Joint& eye : rig.eyes) cut["eyes"].push_back(JointJson(eye, size));
  cut["parts"] = PartsJson(rig, size);
  if (!rig.strokes.empty()) cut["strokes"] = StrokesJson(rig.strokes, size);
  return cut;
}

}  // namespace gambol
