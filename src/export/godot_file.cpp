#include "export/godot_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/names.h"

namespace gambol {
namespace {

// A uid is a 63-bit number in base 34, whose digits are a to y and 0 to 8.
constexpr std::size_t kUidLength = 12;

std::string Section(const std::string& heading,
                    const GodotFile::Properties& properties) {
  std::string text = fmt::format("\n[{}]\n", heading);
  for (const auto& [key, value] : properties) {
    text += fmt::format("{} = {}\n", key, value);
  }
  return text;
}

}  // namespace

std::string GodotFile::NextId() {
  const std::string id = std::to_string(++resource_count_);
  return version_ == 3 ? id : Quoted(id);
}

std::string GodotFile::External(std::string_view type, std::string_view file) {
  const std::string id = NextId();
  externals_ += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", type,
                            Quoted(file), id);
  return fmt::format("ExtResource({})", id);
}

std::string GodotFile::Internal(std::string_view type,
                                const Properties& properties) {
  const std::string id = NextId();
  internals_ += Section(fmt::format("sub_resource type=\"{}\" id={}", type, id),
                        properties);
  return fmt::format("SubResource({})", id);
}

void GodotFile::AddNode(const std::string& path, const std::string& type,
                        const Properties& properties) {
  const Path node = path;
  std::string heading = "node name=" + Quoted(node.filename().string());
  const bool is_scene = type.starts_with("ExtResource");
  if (!is_scene) heading += " type=" + Quoted(type);
  if (!nodes_.empty()) {
    heading +=
        " parent=" +
        Quoted(node.has_parent_path() ? node.parent_path().string() : ".");
  }
  if (is_scene) heading += " instance=" + type;
  nodes_ += Section(heading, properties);
}

GodotFile::Properties::value_type GodotFile::Metadata(const Json& data) const {
  std::string text = FormatJson(version_ == 3 ? Json{{"gambol", data}} : data);
  text.pop_back();
  return {Either("__meta__", "metadata/gambol"), text};
}

void GodotFile::AddCombatAreas(const std::string& parent,
                               const Combat& combat) {
  if (const auto& capsule = combat.collider) {
    const cv::Point2d centre = (capsule->from + capsule->to) / 2;
    const cv::Point2d axis = capsule->to - capsule->from;
    // Godot 4 counts the round ends in the height, and Godot 3 does not.
    const double ends = version_ == 3 ? 0 : 2 * capsule->radius;
    const std::string shape = Internal(
        "CapsuleShape2D", {{"radius", GodotNumber(capsule->radius)},
                           {"height", GodotNumber(cv::norm(axis) + ends)}});
    AddNode(parent + "Hurtbox", "Area2D");
    AddNode(parent + "Hurtbox/Shape", "CollisionShape2D",
            {{"position", GodotValue("Vector2", {centre.x, centre.y})},
             {"rotation", GodotNumber(std::atan2(-axis.x, axis.y))},
             {"shape", shape}});
  }
  AddNode(parent + "Hitbox", "Area2D");
  AddNode(
      parent + "Hitbox/Shape", "CollisionPolygon2D",
      {{"polygon", GodotValue(Either("PoolVector2Array", "PackedVector2Array"),
                              {0, 0, 1, 0, 1, 1, 0, 1})},
       {"disabled", "true"}});
}

std::string GodotFile::Preamble(const Delivery& out, std::string_view ending,
                                std::string_view kind) const {
  std::string format = "format=2";
  if (version_ != 3) {
    std::string uid = out.StableId(out.Name(ending), "uid://", kUidLength);
    std::ranges::replace(uid, '9', 'g');
    if (uid.starts_with('a')) uid[0] = 'h';  // A leading zero would be dropped.
    format = fmt::format("format=3 uid=\"uid://{}\"", uid);
  }
  return fmt::format("[{} load_steps={} {}]\n\n{}{}", kind, resource_count_ + 1,
                     format, externals_, internals_);
}

void GodotFile::WriteScene(const Delivery& out, std::string_view ending) const {
  out.Write(ending, Preamble(out, ending, "gd_scene") + nodes_);
}

void GodotFile::WriteResource(const Delivery& out, std::string_view type,
                              const Properties& properties) const {
  out.Write("tres", Preamble(out, "tres", "gd_resource type=" + Quoted(type)) +
                        Section("resource", properties));
}

// With a point, since Godot would blend keys without one as whole numbers.
std::string GodotNumber(double number) {
  return Json(Rounded(number, 4)).dump();
}

std::string GodotValue(std::string_view type,
                       const std::vector<double>& numbers) {
  std::vector<double> rounded;
  rounded.reserve(numbers.size());
  for (const double number : numbers) rounded.push_back(Rounded(number, 4));
  return fmt::format("{}({})", type, fmt::join(rounded, ", "));
}

}  // namespace gambol
