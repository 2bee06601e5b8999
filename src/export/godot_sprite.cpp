#include "export/godot_sprite.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "export/godot_file.h"
#include "export/move_data.h"
#include "export/names.h"
#include "export/templates.h"
#include "sprite/timing.h"

namespace gambol {
namespace {

constexpr double kMostTicks = 120;     // A second; no screen would show more.
constexpr double kTickSlack = 0.0015;  // Seconds by which a frame may be off.

// Godot 3 filters a texture or not as its import settings say.
constexpr std::string_view kImportSettings = R"([remap]

importer="texture"
type="StreamTexture"

[params]

flags/filter={}
detect_3d=false
)";

// Godot 3 has one rate for a whole move, so a held frame is repeated. This is
// the frame to show at each tick of the slowest rate that keeps time.
std::vector<int> EvenTicks(const Animation& animation) {
  const std::vector<double> times = FrameTimes(animation);
  const auto keeps_time = [&](int count) {
    return std::ranges::all_of(times, [&](double time) {
      return std::abs(std::remainder(time, times.back() / count)) < kTickSlack;
    });
  };
  int count = animation.frame_count;
  while (!keeps_time(count) && count < kMostTicks * times.back()) ++count;
  std::vector<int> shown(count);
  for (int tick = 0; tick < count; ++tick) {
    const double middle = (tick + 0.5) * times.back() / count;
    shown[tick] = static_cast<int>(std::ranges::upper_bound(times, middle) -
                                   times.begin() - 1);
  }
  return shown;
}

std::string AddTexture(GodotFile& file, const std::string& page,
                       const AtlasFrame& frame, cv::Size cell) {
  const cv::Rect2d region = frame.in_page;
  const cv::Point2d corner = frame.in_cell;
  return file.Internal(
      "AtlasTexture",
      {{"atlas", page},
       {"region",
        GodotValue("Rect2", {region.x, region.y, region.width, region.height})},
       {"margin",
        GodotValue("Rect2", {corner.x, corner.y, cell.width - region.width,
                             cell.height - region.height})},
       {"filter_clip", "true"}});
}

std::string DescribeAnimation(const SpriteMove& move,
                              const std::vector<std::string>& textures,
                              int version) {
  const Animation& animation = move.animation;
  std::vector<std::string> frames;
  double speed = animation.fps;
  if (version == 3) {
    for (const int frame : EvenTicks(animation)) {
      frames.push_back(textures[frame]);
    }
    speed = static_cast<double>(frames.size()) / SecondsOf(animation);
  } else {
    const std::vector<double> times = FrameTimes(animation);
    for (int i = 0; i < animation.frame_count; ++i) {
      frames.push_back(fmt::format(
          R"({{"duration": {}, "texture": {}}})",
          GodotNumber((times[i + 1] - times[i]) * speed), textures[i]));
    }
  }
  return fmt::format(
      "{{\n\"frames\": [{}],\n\"loop\": {},\n\"name\": {}{},\n\"speed\": "
      "{}\n}}",
      fmt::join(frames, ",\n"), animation.loop, version == 3 ? "" : "&",
      Quoted(move.name), GodotNumber(speed));
}

void WriteFrames(const SpriteSet& set, const Atlas& atlas, int version,
                 const Delivery& out) {
  GodotFile file(version);
  std::vector<std::string> animations;
  for (std::size_t page = 0; page < atlas.size(); ++page) {
    const std::string image = file.External(file.Either("Texture", "Texture2D"),
                                            out.Name("png", page));
    for (const auto& [move, frames] : atlas[page].moves) {
      std::vector<std::string> textures;
      textures.reserve(frames.size());
      for (const AtlasFrame& frame : frames) {
        textures.push_back(AddTexture(file, image, frame, set.cell));
      }
      animations.push_back(DescribeAnimation(*move, textures, version));
    }
    if (version == 3) {
      out.Write("png.import", fmt::format(kImportSettings, !set.crisp), page);
    }
  }
  file.WriteResource(
      out, "SpriteFrames",
      {{"animations", fmt::format("[{}]", fmt::join(animations, ", "))}});
}

Json MovesFor(const SpriteSet& set, int version) {
  Json data = DescribeMoves(set);
  for (const SpriteMove& move : set.moves) {
    if (version == 3 && !move.animation.durations.empty()) {
      data["moves"][move.name]["shown"] = EvenTicks(move.animation);
    }
  }
  return data;
}

void AddBody(GodotFile& scene, const SpriteSet& set) {
  scene.AddNode("Body", "Node2D");
  scene.AddCombatAreas("Body/", CombatOf(set.moves.front()));
  std::set<std::string> sockets;
  for (const SpriteMove& move : set.moves) {
    for (const Combat::Track& socket : move.animation.combat.sockets) {
      sockets.insert(EngineName(socket.name));
    }
  }
  for (const std::string& socket : sockets) {
    scene.AddNode("Body/" + socket, scene.Either("Position2D", "Marker2D"));
  }
}

}  // namespace

void WriteGodotSprite(const SpriteSet& set, const Atlas& atlas, int version,
                      const Delivery& out) {
  WriteFrames(set, atlas, version, out);
  GodotFile scene(version);
  const std::string type = scene.Either("AnimatedSprite", "AnimatedSprite2D");
  out.Write("gd", FromTemplate("sprite.gd", {{"AnimatedSprite2D", type}}));

  const std::string first = Quoted(set.moves.front().name);
  const cv::Point2d offset = -set.pivot;
  GodotFile::Properties properties = {
      {scene.Either("frames", "sprite_frames"),
       scene.External("SpriteFrames", out.Name("tres"))},
      {"animation", scene.Either("", "&") + first},
      {scene.Either("playing", "autoplay"),
       scene.Either("true", first.c_str())},
      {"centered", "false"},
      {"offset", GodotValue("Vector2", {offset.x, offset.y})}};
  if (set.crisp && version != 3) properties.emplace_back("texture_filter", "1");
  if (std::ranges::all_of(set.moves, &Animation::additive,
                          &SpriteMove::animation)) {
    properties.emplace_back("material", scene.Internal("CanvasItemMaterial",
                                                       {{"blend_mode", "1"}}));
  }
  properties.emplace_back("script", scene.External("Script", out.Name("gd")));
  properties.push_back(scene.Metadata(MovesFor(set, version)));
  scene.AddNode(set.name, type, properties);
  AddBody(scene, set);
  scene.WriteScene(out, "tscn");
}

}  // namespace gambol
