#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/hash.h"
#include "export/move_data.h"
#include "export/rigs.h"

// Spine has y up and turns anticlockwise, in degrees. Keys are changes from the
// setup pose: added to it, or for scale multiplied.

namespace gambol {
namespace {

constexpr int kCapsuleCorners = 16;

double Pixels(double length) { return Rounded(length, 3); }
// A switch or an event is keyed just before its frame, so that a game which
// steps at the frames' rate does not meet it a step late.
double JustBefore(double time) {
  constexpr double kLead = 0.0003;  // Seconds; more than any rounding.
  return Rounded(std::max(time - kLead, 0.0), 4);
}

double Degrees(float angle) { return Rounded(-angle / Radians(1), 3); }

Json DescribeBones(const Armature& armature) {
  Json bones = Json::array();
  for (const ArmatureBone& bone : armature.bones) {
    Json described = {{"name", bone.name}};
    if (bone.parent != kNoBone) {
      described["parent"] = armature.bones[bone.parent].name;
    }
    described.update({{"x", Pixels(bone.rest.position.x)},
                      {"y", Pixels(-bone.rest.position.y)},
                      {"rotation", Degrees(bone.rest.angle)},
                      {"scaleX", Rounded(bone.rest.scale.x, 5)},
                      {"scaleY", Rounded(bone.rest.scale.y, 5)}});
    bones.push_back(std::move(described));
  }
  return bones;
}

// The vertices round the mesh, in order, from its leftmost.
std::vector<std::uint32_t> Hull(const ArmatureMesh& mesh) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> edges;
  for (std::size_t i = 0; i < mesh.indices.size(); ++i) {
    const std::uint32_t from = mesh.indices[i];
    const std::uint32_t to = mesh.indices[i % 3 == 2 ? i - 2 : i + 1];
    if (edges.erase({to, from}) == 0) edges.emplace(from, to);
  }
  std::vector<std::uint32_t> hull;
  auto next = std::ranges::min_element(edges, {}, [&](const auto& edge) {
    return mesh.vertices[edge.first].at.x;
  });
  while (next != edges.end() && std::ranges::count(hull, next->first) == 0) {
    hull.push_back(next->first);
    next = edges.lower_bound({next->second, 0});
  }
  return hull;
}

Json DescribeMesh(const Armature& armature, const ArmatureMesh& mesh,
                  const std::string& region) {
  // The hull's vertices must come first.
  std::vector<std::uint32_t> order = Hull(mesh);
  const std::set<std::uint32_t> on_hull(order.begin(), order.end());
  for (std::uint32_t i = 0; i < mesh.vertices.size(); ++i) {
    if (!on_hull.contains(i)) order.push_back(i);
  }
  std::vector<std::size_t> renumbered(order.size());
  Json uvs = Json::array();
  Json vertices = Json::array();
  const cv::Size2d texture = armature.texture_size;
  for (std::size_t i = 0; i < order.size(); ++i) {
    renumbered[order[i]] = i;
    const ArmatureVertex& vertex = mesh.vertices[order[i]];
    uvs.push_back(Rounded(vertex.texel.x / texture.width, 6));
    uvs.push_back(Rounded(vertex.texel.y / texture.height, 6));
    vertices.push_back(vertex.weights.size());
    for (const auto& [bone, weight] : vertex.weights) {
      const Vec2 offset = vertex.at - armature.bones[bone].bound;
      vertices.insert(vertices.end(), {bone, Pixels(offset.x),
                                       Pixels(-offset.y), Rounded(weight, 5)});
    }
  }
  Json triangles = Json::array();
  for (const std::uint32_t index : mesh.indices) {
    triangles.push_back(renumbered[index]);
  }
  return {{"type", "mesh"},
          {"path", region},
          {"uvs", uvs},
          {"triangles", triangles},
          {"vertices", vertices},
          {"hull", on_hull.size()},
          {"width", armature.texture_size.width},
          {"height", armature.texture_size.height}};
}

// `points` are x and y by turns, y down.
Json DescribeOutline(std::vector<double> points) {
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = Pixels(i % 2 == 0 ? points[i] : -points[i]);
  }
  return {{"type", "boundingbox"},
          {"vertexCount", points.size() / 2},
          {"vertices", points}};
}

std::vector<double> Outline(const Combat::Capsule& capsule) {
  std::vector<double> points;
  for (int i = 0; i < kCapsuleCorners; ++i) {
    const double angle = 2 * CV_PI * (i + 0.5) / kCapsuleCorners;
    const cv::Point2d outward(std::cos(angle), std::sin(angle));
    const cv::Point2d end =
        outward.dot(capsule.to - capsule.from) > 0 ? capsule.to : capsule.from;
    const cv::Point2d point = end + outward * capsule.radius;
    points.insert(points.end(), {point.x, point.y});
  }
  return points;
}

Json DescribeBoneKeys(const ArmatureBone& bone,
                      const std::vector<double>& times,
                      const std::vector<BonePose>& keys) {
  Json timelines = Json::object();
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const double time = Rounded(times[i], 4);
    const Vec2 shift = keys[i].position - bone.rest.position;
    if (bone.turns) {
      timelines["rotate"].push_back(
          {{"time", time},
           {"value", Degrees(keys[i].angle - bone.rest.angle)}});
    }
    if (bone.shifts) {
      timelines["translate"].push_back(
          {{"time", time}, {"x", Pixels(shift.x)}, {"y", Pixels(-shift.y)}});
    }
    if (bone.scales) {
      timelines["scale"].push_back(
          {{"time", time},
           {"x", Rounded(keys[i].scale.x / bone.rest.scale.x, 4)},
           {"y", Rounded(keys[i].scale.y / bone.rest.scale.y, 4)}});
    }
  }
  return timelines;
}

class SpineSkeleton {
 public:
  SpineSkeleton(const SpriteSet& set, const Armature& armature)
      : set_(set), armature_(armature) {
    for (const ArmatureMesh& mesh : armature.meshes) {
      AddSlot("part_" + mesh.name, "root",
              DescribeMesh(armature, mesh, set.name));
    }
    for (const ArmatureBone& bone : armature.bones) {
      if (bone.is_socket) AddSlot(bone.name, bone.name, {{"type", "point"}});
    }
    if (const auto collider = CombatOf(set.moves.front()).collider) {
      AddSlot("collider", "root", DescribeOutline(Outline(*collider)));
    }
    slots_.push_back({{"name", "hitbox"}, {"bone", "root"}});
    for (const ArmatureClip& clip : armature.clips) AddAnimation(clip);
  }

  [[nodiscard]] Json Describe() const {
    const Json skin = {{"name", "default"}, {"attachments", attachments_}};
    return {{"skeleton",
             {{"hash", HashOf(set_.name).substr(0, 11)},
              {"spine", "4.2.00"},
              {"x", -set_.pivot.x},
              {"y", set_.pivot.y - set_.cell.height},
              {"width", set_.cell.width},
              {"height", set_.cell.height}}},
            {"bones", DescribeBones(armature_)},
            {"slots", slots_},
            {"skins", Json::array({skin})},
            {"events", events_},
            {"animations", animations_}};
  }

 private:
  void AddSlot(const std::string& name, const std::string& bone,
               Json attachment) {
    slots_.push_back({{"name", name}, {"bone", bone}, {"attachment", name}});
    attachments_[name][name] = std::move(attachment);
  }

  // Each frame of a strike has a box of its own, which the slot switches to.
  Json HitboxKeys(const ArmatureClip& clip) {
    std::map<int, Json> shown = {{0, nullptr}};
    for (const auto& [frame, box] : CombatOf(*clip.move).hitboxes) {
      const std::string name = fmt::format("{}_{}", clip.move->name, frame);
      attachments_["hitbox"][name] = DescribeOutline(CornersOf(box));
      shown[frame] = name;
      shown.try_emplace(frame + 1, nullptr);
    }
    Json keys = Json::array();
    for (const auto& [frame, name] : shown) {
      keys.push_back({{"time", JustBefore(clip.times[frame])}, {"name", name}});
    }
    return keys;
  }

  void AddAnimation(const ArmatureClip& clip) {
    Json animation;
    animation["slots"]["hitbox"]["attachment"] = HitboxKeys(clip);
    for (std::size_t i = 0; i < armature_.bones.size(); ++i) {
      const ArmatureBone& bone = armature_.bones[i];
      Json timelines = DescribeBoneKeys(bone, clip.times, clip.keys[i]);
      if (!timelines.empty()) {
        animation["bones"][bone.name] = std::move(timelines);
      }
    }
    std::vector<Event> events = clip.move->animation.events;
    std::ranges::sort(events, {}, [](const Event& event) {
      return std::tie(event.frame, event.name, event.limb);
    });
    for (const Event& event : events) {
      events_[event.name] = Json::object();
      animation["events"].push_back(
          {{"time", JustBefore(clip.times[event.frame])},
           {"name", event.name},
           {"string", event.limb}});
    }
    animations_[clip.move->name] = std::move(animation);
  }

  const SpriteSet& set_;
  const Armature& armature_;
  Json slots_ = Json::array();
  Json attachments_ = Json::object();
  Json events_ = Json::object();
  Json animations_ = Json::object();
};

}  // namespace

void WriteSpine(const SpriteSet& set, const Armature& armature,
                const Delivery& out) {
  out.Write("png", armature.texture_png);
  // One region, the whole page, serves every mesh.
  out.Write("atlas", fmt::format("{0}\n\tsize: {1}, {2}\n\tfilter: {3}, {3}\n"
                                 "{4}\n\tbounds: 0, 0, {1}, {2}\n",
                                 out.Name("png"), armature.texture_size.width,
                                 armature.texture_size.height,
                                 set.crisp ? "Nearest" : "Linear", set.name));
  out.Write("json", CompactJson(SpineSkeleton(set, armature).Describe()));
}

}  // namespace gambol
