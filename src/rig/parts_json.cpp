#include "rig/parts_json.h"

#include <fmt/format.h>

#include "core/names.h"

namespace gambol {
namespace {

constexpr std::size_t kMaxNameLength = 64;  // Bytes.

struct JointRule {
  std::size_t least;
  std::size_t most;
  std::string_view what;
};

JointRule RuleFor(LimbKind kind) {
  switch (kind) {
    case LimbKind::kLeg:
      return {3, 4, "joints: hip, knee, ankle and toe, or hip, knee and tip"};
    case LimbKind::kArm:
      return {3, 3, "joints: shoulder, elbow and hand"};
    case LimbKind::kProp:
      return {2, 2, "joints: the grip and the far end"};
    default:
      return {2, 16, "joints"};
  }
}

std::vector<Joint> ReadJoints(const JsonNode& node, LimbKind kind,
                              cv::Size size) {
  const auto [least, most, what] = RuleFor(kind);
  std::vector<Joint> joints;
  for (const JsonNode& item : node.Items(least, most, what)) {
    const Joint joint = ReadJoint(item, size);
    if (!joints.empty() && joints.back().at == joint.at) {
      item.Refuse(
          "is where the joint before it is; move it, so that the bone has a "
          "length");
    }
    joints.push_back(joint);
  }
  return joints;
}

const std::string& ReadName(const JsonNode& node) {
  const std::string& name = node.Text();
  if (name.empty() || name.size() > kMaxNameLength ||
      std::ranges::any_of(name,
                          [](unsigned char letter) { return letter < ' '; })) {
    node.Refuse(fmt::format("is not a name; give one line of 1 to {} letters",
                            kMaxNameLength));
  }
  return name;
}

void RefuseKeys(const JsonNode& node,
                std::initializer_list<std::string_view> keys,
                std::string_view what) {
  for (const std::string_view key : keys) {
    if (const JsonNode* extra = node.Find(key)) {
      extra->Refuse(fmt::format("cannot apply to {}; remove it", what));
    }
  }
}

void ReadPaint(const JsonNode& node, const CutContext& context, Part& part) {
  if (const JsonNode* materials = node.Find("materials")) {
    for (const JsonNode& item :
         materials->Items(1, kMaxMaterials, "materials")) {
      part.materials.push_back(ReadColour(item, context));
    }
  }
  if (const JsonNode* paint = node.Find("paint")) {
    part.paint = ReadColour(*paint, context);
    RefuseKeys(node, {"materials"}, "a part that is drawn in one \"paint\"");
  }
  if (part.hidden || !part.copy_of.empty()) {
    RefuseKeys(node, {"materials", "paint"}, "a hidden part or a copy");
  }
}

WrittenPart ReadPart(const JsonNode& node, const CutContext& context) {
  const cv::Size size = context.size;
  node.AllowOnly(kPartKeys);
  WrittenPart written;
  Part& part = written.part;
  part.kind = node.Require("kind").Choice<LimbKind>(kLimbKindNames);
  part.joints = ReadJoints(node.Require("joints"), part.kind, size);
  if (const JsonNode* name = node.Find("name")) part.name = ReadName(*name);
  if (const JsonNode* parent = node.Find("parent")) {
    part.parent = ReadName(*parent);
  }
  if (const JsonNode* source = node.Find("copy_of")) {
    part.copy_of = ReadName(*source);
  }
  if (const JsonNode* hidden = node.Find("hidden")) {
    part.hidden = hidden->Boolean();
  }
  if (const JsonNode* side = node.Find("side")) {
    part.side = side->Choice<Side>(kLimbSideNames);
    written.has_side = true;
  }
  if (const JsonNode* outline = node.Find("outline")) {
    part.outline = ReadOutline(*outline, size);
  }
  if (const JsonNode* accordion = node.Find("accordion")) {
    part.accordion = accordion->Boolean();
  }
  if (const JsonNode* flip_bend = node.Find("flip_bend")) {
    part.flip_bend = flip_bend->Boolean();
  }
  if (part.kind != LimbKind::kLeg) {
    RefuseKeys(node, {"flip_bend"}, "what is not a leg");
  }
  ReadPaint(node, context, part);
  if (part.kind == LimbKind::kBody) {
    RefuseKeys(node, {"parent", "copy_of", "hidden", "materials", "paint"},
               "a body");
  } else if (Swings(part.kind) || part.kind == LimbKind::kProp) {
    RefuseKeys(node, {"accordion"}, "a leg, an arm or a prop");
  }
  return written;
}

using Parts = std::span<const WrittenPart>;

const Part* PartCalled(Parts parts, std::string_view name) {
  const auto found = std::ranges::find(
      parts, name,
      [](const WrittenPart& written) { return written.part.name; });
  return name.empty() || found == parts.end() ? nullptr : &found->part;
}

const Part& Referred(Parts parts, const JsonNode& reference) {
  const Part* part = PartCalled(parts, reference.Text());
  if (part == nullptr) {
    reference.Refuse(
        fmt::format("is \"{}\", but no part has that name; name one that does",
                    reference.Text()));
  }
  return *part;
}

void CheckReferences(Parts parts, const Part& part, const JsonNode& node) {
  if (!part.name.empty() && PartCalled(parts, part.name) != &part) {
    node.Require("name").Refuse(
        "is also an earlier part's; give each part its own");
  }
  if (const JsonNode* parent = node.Find("parent")) {
    const Part* above = &Referred(parts, *parent);
    for (std::size_t step = 0; above != nullptr && step < parts.size();
         ++step) {
      if (above == &part) {
        parent->Refuse(
            "leads back to this part; hang one of them from the body");
      }
      above = PartCalled(parts, above->parent);
    }
  }
  if (const JsonNode* copy_of = node.Find("copy_of")) {
    const Part& source = Referred(parts, *copy_of);
    if (source.hidden || !source.copy_of.empty() || part.hidden) {
      copy_of->Refuse(
          "has no paint to copy; name a part that shows, and do not hide the "
          "copy");
    }
    if (source.kind != part.kind) {
      copy_of->Refuse("is a part of another kind; name one of the same kind");
    }
  }
}

Json JointsJson(std::span<const Joint> joints, cv::Size size) {
  Json list = Json::array();
  for (const Joint& joint : joints) {
    Json numbers = JointJson(joint, size);
    // Rounding may merge two joints of a tiny figure.
    if (!list.empty() && numbers[0] == list.back()[0] &&
        numbers[1] == list.back()[1]) {
      const double x = numbers[0];
      numbers[0] = Rounded(x > 0.1 ? x - 0.1 : x + 0.1, 1);
    }
    list.push_back(numbers);
  }
  return list;
}

}  // namespace

std::vector<WrittenPart> ReadParts(std::span<const JsonNode> items,
                                   const CutContext& context) {
  std::vector<WrittenPart> parts;
  for (const JsonNode& item : items) parts.push_back(ReadPart(item, context));
  for (std::size_t index = 0; index < parts.size(); ++index) {
    CheckReferences(parts, parts[index].part, items[index]);
  }
  return parts;
}

Json PartsJson(const Rig& rig, cv::Size size) {
  const std::span<const Material> materials = rig.finish.materials;
  Json list = Json::array();
  for (const Part& part : rig.parts) {
    Json item = {{"name", part.name},
                 {"kind", NameOf(part.kind, kLimbKindNames)}};
    if (IsPaired(part.kind)) item["side"] = NameOf(part.side, kLimbSideNames);
    if (!part.parent.empty() && part.kind != LimbKind::kBody) {
      item["parent"] = part.parent;
    }
    if (!part.copy_of.empty()) item["copy_of"] = part.copy_of;
    if (part.hidden) item["hidden"] = true;
    if (part.accordion) item["accordion"] = true;
    if (part.flip_bend) item["flip_bend"] = true;
    for (const cv::Vec3b& colour : part.materials) {
      item["materials"].push_back(ColourJson(colour, materials));
    }
    if (part.paint) item["paint"] = ColourJson(*part.paint, materials);
    item["joints"] = JointsJson(part.joints, size);
    if (!part.outline.empty()) {
      item["outline"] = OutlineJson(part.outline, size);
    }
    list.push_back(item);
  }
  return list;
}

}  // namespace gambol
