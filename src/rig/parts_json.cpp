#include "rig/parts_json.h"

#include <fmt/format.h>

namespace gambol {
namespace {

constexpr std::size_t kMaxCorners = 256;
constexpr std::size_t kMaxNameLength = 64;  // Bytes.
constexpr double kLeastRadius = 0.1;        // Pixels.
// Pixels. On a picture this large, points are written as whole numbers.
constexpr int kWholePixelSide = 256;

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

Vec2 PointFrom(const JsonNode& node, std::span<const JsonNode> numbers,
               cv::Size size) {
  const double x = numbers[0].Number(-1e9, 1e9);
  const double y = numbers[1].Number(-1e9, 1e9);
  if (x < 0 || y < 0 || x > size.width || y > size.height) {
    node.Refuse(
        fmt::format("is at {:g}, {:g}, outside the picture; keep x within 0 to "
                    "{} and y within 0 to {}",
                    x, y, size.width, size.height));
  }
  return {static_cast<float>(x), static_cast<float>(y)};
}

std::vector<Joint> ReadJoints(const JsonNode& node, LimbKind kind,
                              cv::Size size) {
  const auto [least, most, what] = RuleFor(kind);
  std::vector<Joint> joints;
  for (const JsonNode& item : node.Items(least, most, what)) {
    const std::span numbers =
        item.Items(2, 3, "numbers: x, y and perhaps a radius");
    Joint joint{.at = PointFrom(item, numbers, size)};
    if (numbers.size() == 3) {
      joint.radius =
          numbers[2].Number(kLeastRadius, std::max(size.width, size.height));
    }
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

WrittenPart ReadPart(const JsonNode& node, cv::Size size) {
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
    for (const JsonNode& corner : outline->Items(3, kMaxCorners, "corners")) {
      part.outline.push_back(ReadPoint(corner, size));
    }
  }
  if (part.kind != LimbKind::kBody) return written;
  for (const std::string_view key : {"parent", "copy_of", "hidden"}) {
    if (const JsonNode* extra = node.Find(key)) {
      extra->Refuse("cannot apply to the body; remove it");
    }
  }
  return written;
}

using Parts = std::span<const WrittenPart>;

const Part* Named(Parts parts, std::string_view name) {
  const auto found = std::ranges::find(
      parts, name,
      [](const WrittenPart& written) { return written.part.name; });
  return name.empty() || found == parts.end() ? nullptr : &found->part;
}

const Part& Referred(Parts parts, const JsonNode& reference) {
  const Part* part = Named(parts, reference.Text());
  if (part == nullptr) {
    reference.Refuse(
        fmt::format("is \"{}\", but no part has that name; name one that does",
                    reference.Text()));
  }
  return *part;
}

void CheckReferences(Parts parts, const Part& part, const JsonNode& node) {
  if (!part.name.empty() && Named(parts, part.name) != &part) {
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
      above = Named(parts, above->parent);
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

Json Coordinate(float value, float least, int most, cv::Size size) {
  const double kept = std::clamp<double>(value, least, most);
  if (std::max(size.width, size.height) < kWholePixelSide) {
    return Rounded(kept, 1);
  }
  return std::lround(std::max(kept, std::ceil(double{least})));
}

}  // namespace

Vec2 ReadPoint(const JsonNode& node, cv::Size size) {
  return PointFrom(node, node.Items(2, 2, "numbers, x and y"), size);
}

std::vector<WrittenPart> ReadParts(std::span<const JsonNode> items,
                                   cv::Size size) {
  std::vector<WrittenPart> parts;
  int bodies = 0;
  for (const JsonNode& item : items) {
    parts.push_back(ReadPart(item, size));
    if (parts.back().part.kind == LimbKind::kBody && ++bodies > 1) {
      item.Require("kind").Refuse(
          "makes a second body; a figure has one, so choose another kind");
    }
  }
  for (std::size_t index = 0; index < parts.size(); ++index) {
    CheckReferences(parts, parts[index].part, items[index]);
  }
  return parts;
}

Json PointJson(Vec2 point, cv::Size size) {
  return {Coordinate(point.x, 0, size.width, size),
          Coordinate(point.y, 0, size.height, size)};
}

Json PartsJson(std::span<const Part> parts, cv::Size size) {
  Json list = Json::array();
  for (const Part& part : parts) {
    Json item = {{"name", part.name},
                 {"kind", NameOf(part.kind, kLimbKindNames)}};
    if (IsPaired(part.kind)) item["side"] = NameOf(part.side, kLimbSideNames);
    if (!part.parent.empty()) item["parent"] = part.parent;
    if (!part.copy_of.empty()) item["copy_of"] = part.copy_of;
    if (part.hidden) item["hidden"] = true;
    Json last;
    for (const Joint& joint : part.joints) {
      Json numbers = PointJson(joint.at, size);
      if (numbers ==
          last) {  // Rounding has merged two joints of a tiny figure.
        const double x = numbers[0];
        numbers[0] = Rounded(x > 0.1 ? x - 0.1 : x + 0.1, 1);
      }
      last = numbers;
      numbers.push_back(Coordinate(joint.radius, 0.25F,
                                   std::max(size.width, size.height), size));
      item["joints"].push_back(numbers);
    }
    for (const Vec2 corner : part.outline) {
      item["outline"].push_back(PointJson(corner, size));
    }
    list.push_back(item);
  }
  return list;
}

}  // namespace gambol
