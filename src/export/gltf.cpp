#include <algorithm>
#include <cmath>
#include <utility>

#include "core/version.h"
#include "export/move_data.h"
#include "export/rigs.h"
#include "media/codec/bit_writer.h"

// glTF has y up and measures in metres; the figure faces the camera, along +z.

namespace gambol {
namespace {

// OpenGL's numbers, which glTF uses.
constexpr int kUnsignedShort = 5123;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexData = 34962;
constexpr int kIndexData = 34963;
constexpr int kNearest = 9728;
constexpr int kLinear = 9729;
constexpr int kClampToEdge = 33071;

// Metres between parts, for viewers that sort by depth and not by order.
constexpr float kPartGap = 0.0002F;

constexpr std::size_t kMostTopKeys = 19;  // All that glTF 2.0 defines.

using Floats = std::vector<float>;

Floats InMetres(Vec2 point, float depth = 0) {
  return {point.x / kPixelsPerUnit, -point.y / kPixelsPerUnit, depth};
}
Floats Translation(const BonePose& pose) { return InMetres(pose.position); }
Floats Rotation(const BonePose& pose) {
  return {0, 0, std::sin(-pose.angle / 2), std::cos(pose.angle / 2)};
}
Floats Scale(const BonePose& pose) { return {pose.scale.x, pose.scale.y, 1}; }

void Append(Floats& all, const Floats& more) {
  all.insert(all.end(), more.begin(), more.end());
}

void PadToWord(std::string& bytes, char filler) {
  bytes.resize((bytes.size() + 3) / 4 * 4, filler);
}

// The JSON, and the bytes that it points into.
class Glb {
 public:
  // An ordered object copies all that it holds whenever it outgrows its room.
  Glb() { document.get_ref<Json::object_t&>().reserve(kMostTopKeys); }

  Json document = Json::object();

  std::size_t AddView(std::string_view bytes, int target = 0) {
    Json view = {{"buffer", 0},
                 {"byteOffset", binary_.size()},
                 {"byteLength", bytes.size()}};
    if (target != 0) view["target"] = target;
    binary_ += bytes;
    PadToWord(binary_, '\0');
    return Push("bufferViews", std::move(view));
  }

  // Of elements that are each `width` values.
  template <class Value>
  std::size_t AddAccessor(const std::vector<Value>& values, std::size_t width,
                          int target = 0) {
    constexpr int kComponent = std::is_same_v<Value, float> ? kFloat
                               : sizeof(Value) == 2         ? kUnsignedShort
                                                            : kUnsignedInt;
    const std::string_view bytes(reinterpret_cast<const char*>(values.data()),
                                 values.size() * sizeof(Value));
    const std::string vector =
        width == 16 ? "MAT4" : "VEC" + std::to_string(width);
    return Push("accessors", {{"bufferView", AddView(bytes, target)},
                              {"componentType", kComponent},
                              {"count", values.size() / width},
                              {"type", width == 1 ? "SCALAR" : vector}});
  }

  // Positions and times must state their range.
  std::size_t AddBounded(const Floats& values, std::size_t width,
                         int target = 0) {
    Floats least(width, HUGE_VALF);
    Floats most(width, -HUGE_VALF);
    for (std::size_t i = 0; i < values.size(); ++i) {
      least[i % width] = std::min(least[i % width], values[i]);
      most[i % width] = std::max(most[i % width], values[i]);
    }
    const std::size_t index = AddAccessor(values, width, target);
    document["accessors"][index].update({{"min", least}, {"max", most}});
    return index;
  }

  std::size_t Push(const char* list, Json item) {
    document[list].push_back(std::move(item));
    return document[list].size() - 1;
  }

  [[nodiscard]] std::string Finish() {
    Push("buffers", {{"byteLength", binary_.size()}});
    std::string text = CompactJson(document);
    PadToWord(text, ' ');
    const std::string chunks = LittleEndian(text.size(), 4) + "JSON" + text +
                               LittleEndian(binary_.size(), 4) + "BIN" + '\0' +
                               binary_;
    return "glTF" + LittleEndian(2, 4) + LittleEndian(12 + chunks.size(), 4) +
           chunks;
  }

 private:
  std::string binary_;
};

void AddMaterial(const SpriteSet& set, const Armature& armature, Glb& glb) {
  const int filter = set.crisp ? kNearest : kLinear;
  glb.Push("images", {{"bufferView", glb.AddView(armature.texture_png)},
                      {"mimeType", "image/png"}});
  glb.Push("samplers", {{"magFilter", filter},
                        {"minFilter", filter},
                        {"wrapS", kClampToEdge},
                        {"wrapT", kClampToEdge}});
  glb.Push("textures", {{"source", 0}, {"sampler", 0}});
  glb.Push("extensionsUsed", "KHR_materials_unlit");
  glb.Push("materials",
           {{"name", set.name},
            {"pbrMetallicRoughness",
             {{"baseColorTexture", {{"index", 0}}}, {"metallicFactor", 0}}},
            {"alphaMode", "BLEND"},
            {"doubleSided", true},
            {"extensions", {{"KHR_materials_unlit", Json::object()}}}});
}

// All in one primitive, since viewers keep its triangles in order but would
// sort separate meshes by distance.
void AddMesh(const Armature& armature, Glb& glb) {
  Floats positions;
  Floats texels;
  Floats weights;
  std::vector<std::uint16_t> joints;
  std::vector<std::uint32_t> indices;
  const cv::Size2f texture = armature.texture_size;
  float depth = 0;
  for (const ArmatureMesh& mesh : armature.meshes) {
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      std::array corners = {mesh.indices[i], mesh.indices[i + 1],
                            mesh.indices[i + 2]};
      const auto at = [&](int k) { return mesh.vertices[corners[k]].at; };
      // Anticlockwise is the front.
      if (Cross(at(1) - at(0), at(2) - at(0)) > 0) {
        std::ranges::reverse(corners);
      }
      for (const std::uint32_t corner : corners) {
        indices.push_back(positions.size() / 3 + corner);
      }
    }
    for (const ArmatureVertex& vertex : mesh.vertices) {
      Append(positions, InMetres(vertex.at, depth));
      Append(texels,
             {vertex.texel.x / texture.width, vertex.texel.y / texture.height});
      auto four = vertex.weights;
      four.resize(4);
      for (const auto& [bone, weight] : four) {
        joints.push_back(bone);
        weights.push_back(weight);
      }
    }
    depth += kPartGap;
  }
  const Json primitive = {
      {"attributes",
       {{"POSITION", glb.AddBounded(positions, 3, kVertexData)},
        {"TEXCOORD_0", glb.AddAccessor(texels, 2, kVertexData)},
        {"JOINTS_0", glb.AddAccessor(joints, 4, kVertexData)},
        {"WEIGHTS_0", glb.AddAccessor(weights, 4, kVertexData)}}},
      {"indices", glb.AddAccessor(indices, 1, kIndexData)},
      {"material", 0}};
  glb.Push("meshes", {{"primitives", Json::array({primitive})}});
}

// A bone's node has the bone's index.
void AddSkeleton(const SpriteSet& set, const Armature& armature, Glb& glb) {
  Floats unbind;
  Json joints = Json::array();
  for (const ArmatureBone& bone : armature.bones) {
    const std::size_t node =
        glb.Push("nodes", {{"name", bone.name},
                           {"translation", Translation(bone.rest)},
                           {"rotation", Rotation(bone.rest)},
                           {"scale", Scale(bone.rest)}});
    if (bone.parent != kNoBone) {
      glb.document["nodes"][bone.parent]["children"].push_back(node);
    }
    joints.push_back(node);
    const Floats shift = InMetres(-bone.bound);
    Append(unbind,
           {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, shift[0], shift[1], 0, 1});
  }
  glb.Push("skins", {{"joints", joints},
                     {"skeleton", 0},
                     {"inverseBindMatrices", glb.AddAccessor(unbind, 16)}});
  const std::size_t figure = glb.Push(
      "nodes", {{"name", set.name + "_figure"}, {"mesh", 0}, {"skin", 0}});
  glb.document["scene"] =
      glb.Push("scenes", {{"name", set.name}, {"nodes", {0, figure}}});
}

Json DescribeClip(const Armature& armature, const ArmatureClip& clip,
                  Json extras, Glb& glb) {
  const std::size_t times =
      glb.AddBounded(Floats(clip.times.begin(), clip.times.end()), 1);
  Json channels = Json::array();
  Json samplers = Json::array();
  for (std::size_t bone = 0; bone < armature.bones.size(); ++bone) {
    const auto add = [&](const char* path, Floats (*of)(const BonePose&)) {
      Floats values;
      for (const BonePose& key : clip.keys[bone]) Append(values, of(key));
      channels.push_back({{"sampler", samplers.size()},
                          {"target", {{"node", bone}, {"path", path}}}});
      samplers.push_back({{"input", times},
                          {"output", glb.AddAccessor(values, of({}).size())}});
    };
    // The root's channel makes sure that no animation is left with none.
    if (armature.bones[bone].scales || bone == 0) add("scale", Scale);
    if (armature.bones[bone].shifts) add("translation", Translation);
    if (armature.bones[bone].turns) add("rotation", Rotation);
  }
  return {{"name", clip.move->name},
          {"channels", std::move(channels)},
          {"samplers", std::move(samplers)},
          {"extras", std::move(extras)}};
}

}  // namespace

void WriteGltf(const SpriteSet& set, const Armature& armature,
               const Delivery& out) {
  Glb glb;
  glb.document["asset"] = {{"version", "2.0"}, {"generator", NameAndVersion()}};
  AddMaterial(set, armature, glb);
  AddMesh(armature, glb);
  AddSkeleton(set, armature, glb);
  Json described = DescribeMoves(set);
  for (const ArmatureClip& clip : armature.clips) {
    Json& extras = described["moves"][clip.move->name];
    extras.erase("sockets");  // They are nodes here.
    glb.Push("animations",
             DescribeClip(armature, clip, std::move(extras), glb));
  }
  out.Write("glb", glb.Finish());
}

}  // namespace gambol
