#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "export/godot_file.h"
#include "export/move_data.h"
#include "export/names.h"
#include "export/rigs.h"
#include "export/templates.h"

namespace gambol {
namespace {

std::string Vector2(Vec2 point) {
  return GodotValue("Vector2", {point.x, point.y});
}

template <class Range>
std::string List(const Range& items) {
  return fmt::format("[{}]", fmt::join(items, ", "));
}

// From the skeleton, for each bone.
std::vector<std::string> BonePaths(const Armature& armature) {
  std::vector<std::string> paths;
  paths.reserve(armature.bones.size());
  for (const ArmatureBone& bone : armature.bones) {
    paths.push_back(bone.parent == kNoBone
                        ? bone.name
                        : paths[bone.parent] + "/" + bone.name);
  }
  return paths;
}

void AddBones(const Armature& armature, GodotFile& scene) {
  const std::vector<std::string> paths = BonePaths(armature);
  scene.AddNode("Skeleton2D", "Skeleton2D");
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const ArmatureBone& bone = armature.bones[i];
    GodotFile::Properties properties = {
        {"position", Vector2(bone.rest.position)},
        {"rotation", GodotNumber(bone.rest.angle)},
        {"scale", Vector2(bone.rest.scale)}};
    if (!bone.is_socket) {
      const Vec2 shift =
          i == 0 ? Vec2{} : bone.bound - armature.bones[bone.parent].bound;
      const double degrees = AngleBetween({1, 0}, bone.reach) / Radians(1);
      properties.insert(
          properties.end(),
          {{"rest", GodotValue("Transform2D", {1, 0, 0, 1, shift.x, shift.y})},
           {"auto_calculate_length_and_angle", "false"},
           {"length", GodotNumber(std::max(Length(bone.reach), 1.0F))},
           {"bone_angle", GodotNumber(degrees)}});
    }
    scene.AddNode("Skeleton2D/" + paths[i],
                  bone.is_socket ? "Marker2D" : "Bone2D", properties);
  }
}

GodotFile::Properties DescribePolygon(const ArmatureMesh& mesh,
                                      const std::vector<std::string>& paths) {
  std::vector<double> points;
  std::vector<double> texels;
  std::map<int, std::vector<double>> weights;  // By bone, for every vertex.
  for (std::size_t i = 0; i < mesh.vertices.size(); ++i) {
    const ArmatureVertex& vertex = mesh.vertices[i];
    points.insert(points.end(), {vertex.at.x, vertex.at.y});
    texels.insert(texels.end(), {vertex.texel.x, vertex.texel.y});
    for (const auto& [bone, weight] : vertex.weights) {
      weights[bone].resize(mesh.vertices.size());
      weights[bone][i] = weight;
    }
  }
  std::vector<std::string> triangles;
  for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
    triangles.push_back(
        fmt::format("PackedInt32Array({})",
                    fmt::join(std::span(mesh.indices).subspan(i, 3), ", ")));
  }
  std::vector<std::string> bones;
  for (const auto& [bone, shares] : weights) {
    bones.push_back(Quoted(paths[bone]));
    bones.push_back(GodotValue("PackedFloat32Array", shares));
  }
  return {{"skeleton", "NodePath(\"../../Skeleton2D\")"},
          {"polygon", GodotValue("PackedVector2Array", points)},
          {"uv", GodotValue("PackedVector2Array", texels)},
          {"polygons", List(triangles)},
          {"bones", List(bones)},
          {"internal_vertex_count", std::to_string(mesh.vertices.size())}};
}

class Tracks {
 public:
  enum class Kind : std::uint8_t { kSmooth, kStepped, kCalls };

  void Add(Kind kind, const std::string& path, const std::vector<double>& times,
           const std::vector<std::string>& values) {
    const std::string track = fmt::format("tracks/{}/", count_++);
    const std::string update =
        kind == Kind::kCalls
            ? ""
            : fmt::format("\"update\": {:d},\n", kind == Kind::kStepped);
    const std::string keys = fmt::format(
        "{{\n\"times\": {},\n\"transitions\": {},\n{}\"values\": {}\n}}",
        GodotValue("PackedFloat32Array", times),
        GodotValue("PackedFloat32Array", std::vector(times.size(), 1.0)),
        update, List(values));
    properties.insert(
        properties.end(),
        {{track + "type", kind == Kind::kCalls ? "\"method\"" : "\"value\""},
         {track + "path", fmt::format("NodePath({})", Quoted(path))},
         {track + "interp", "1"},
         {track + "keys", keys}});
  }

  GodotFile::Properties properties;

 private:
  int count_ = 0;
};

void AddBoneTracks(const Armature& armature, const ArmatureClip& clip,
                   Tracks& tracks) {
  const std::vector<std::string> paths = BonePaths(armature);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    const auto add = [&](const char* property, const auto& describe) {
      std::vector<std::string> values;
      for (const BonePose& key : clip.keys[i]) values.push_back(describe(key));
      tracks.Add(Tracks::Kind::kSmooth,
                 fmt::format("Skeleton2D/{}:{}", paths[i], property),
                 clip.times, values);
    };
    if (armature.bones[i].shifts) {
      add("position", [](const auto& key) { return Vector2(key.position); });
    }
    if (armature.bones[i].turns) {
      add("rotation", [](const auto& key) { return GodotNumber(key.angle); });
    }
    if (armature.bones[i].scales) {
      add("scale", [](const auto& key) { return Vector2(key.scale); });
    }
  }
}

void AddHitboxTracks(const ArmatureClip& clip, Tracks& tracks) {
  const std::vector<double> starts(clip.times.begin(), clip.times.end() - 1);
  std::vector<std::string> disabled(starts.size(), "true");
  std::vector<double> times;
  std::vector<std::string> shapes;
  for (const auto& [frame, box] : CombatOf(*clip.move).hitboxes) {
    disabled[frame] = "false";
    times.push_back(starts[frame]);
    shapes.push_back(GodotValue("PackedVector2Array", CornersOf(box)));
  }
  tracks.Add(Tracks::Kind::kStepped, "Hitbox/Shape:disabled", starts, disabled);
  if (!shapes.empty()) {
    tracks.Add(Tracks::Kind::kStepped, "Hitbox/Shape:polygon", times, shapes);
  }
}

std::string AddAnimation(const Armature& armature, const ArmatureClip& clip,
                         GodotFile& scene) {
  const Animation& animation = clip.move->animation;
  Tracks tracks;
  tracks.properties = {{"resource_name", Quoted(clip.move->name)},
                       {"length", GodotNumber(clip.times.back())},
                       {"loop_mode", animation.loop ? "1" : "0"}};
  AddBoneTracks(armature, clip, tracks);
  AddHitboxTracks(clip, tracks);
  // A track for each, since two feet can land at once.
  for (const Event& event : animation.events) {
    tracks.Add(Tracks::Kind::kCalls, ".", {clip.times[event.frame]},
               {fmt::format(R"({{"args": [{}, {}], "method": &"announce"}})",
                            Quoted(event.name), Quoted(event.limb))});
  }
  return scene.Internal("Animation", tracks.properties);
}

}  // namespace

void WriteGodotRig(const SpriteSet& set, const Armature& armature,
                   const Delivery& out) {
  out.Write("png", armature.texture_png);
  out.Write("gd", FromTemplate("rig.gd"));
  GodotFile scene(4);
  scene.AddNode(set.name, "Node2D",
                {{"texture_filter", set.crisp ? "1" : "0"},
                 {"script", scene.External("Script", out.Name("gd"))},
                 scene.Metadata(DescribeMoves(set))});
  AddBones(armature, scene);

  const std::string texture = scene.External("Texture2D", out.Name("png"));
  const std::vector<std::string> paths = BonePaths(armature);
  scene.AddNode("Parts", "Node2D");
  for (const ArmatureMesh& mesh : armature.meshes) {
    GodotFile::Properties properties = DescribePolygon(mesh, paths);
    properties.insert(properties.begin(), {"texture", texture});
    scene.AddNode("Parts/" + mesh.name, "Polygon2D", properties);
  }
  scene.AddCombatAreas("", CombatOf(set.moves.front()));

  std::vector<std::string> entries;
  entries.reserve(armature.clips.size());
  for (const ArmatureClip& clip : armature.clips) {
    entries.push_back(fmt::format("{}: {}", Quoted(clip.move->name),
                                  AddAnimation(armature, clip, scene)));
  }
  const std::string library = scene.Internal(
      "AnimationLibrary",
      {{"_data", fmt::format("{{\n{}\n}}", fmt::join(entries, ",\n"))}});
  scene.AddNode("AnimationPlayer", "AnimationPlayer",
                {{"libraries", fmt::format("{{\n\"\": {}\n}}", library)},
                 {"autoplay", Quoted(set.moves.front().name)}});
  scene.WriteScene(out, "tscn");
}

}  // namespace gambol
