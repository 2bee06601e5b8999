#include "export/unity.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/hash.h"
#include "export/names.h"
#include "sprite/timing.h"

// Unity fills in whatever keys are left out, and writes them on import.

namespace gambol {
namespace {

constexpr double kUnevenSampleRate = 100;  // A second.

constexpr std::string_view kTextureMeta = R"(fileFormatVersion: 2
guid: {guid}
TextureImporter:
  internalIDToNameTable:
{names}  externalObjects: {{}}
  serializedVersion: 12
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  maxTextureSize: {side}
  textureSettings:
    serializedVersion: 2
    filterMode: {smooth:d}
    aniso: 1
    mipBias: 0
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spriteMode: 2
  spriteExtrude: 1
  spriteMeshType: 0
  spritePixelsToUnits: {unit}
  spriteGenerateFallbackPhysicsShape: 0
  alphaUsage: 1
  alphaIsTransparency: 1
  textureType: 8
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {side}
    resizeAlgorithm: 0
    textureFormat: -1
    textureCompression: 0
    overridden: 0
  spriteSheet:
    serializedVersion: 2
    sprites:
{sprites}    nameFileIdTable:
{ids})";

constexpr std::string_view kSprite = R"(    - serializedVersion: 2
      name: {name}
      rect:
        serializedVersion: 2
        x: {x}
        y: {y}
        width: {width}
        height: {height}
      alignment: 9
      pivot: {{x: {pivot_x:.7f}, y: {pivot_y:.7f}}}
      border: {{x: 0, y: 0, z: 0, w: 0}}
      spriteID: {hash}
      internalID: {id}
)";

// Class 212 is SpriteRenderer, and custom type 23 is its sprite.
constexpr std::string_view kClip = R"(%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!74 &7400000
AnimationClip:
  m_ObjectHideFlags: 0
  m_Name: {name}
  serializedVersion: 6
  m_Legacy: 0
  m_PPtrCurves:
  - curve:
{keys}    attribute: m_Sprite
    path:
    classID: 212
    script: {{fileID: 0}}
  m_SampleRate: {rate}
  m_WrapMode: 0
  m_ClipBindingConstant:
    genericBindings:
    - serializedVersion: 2
      path: 0
      attribute: 0
      script: {{fileID: 0}}
      typeID: 212
      customType: 23
      isPPtrCurve: 1
    pptrCurveMapping:
{sprites}  m_AnimationClipSettings:
    serializedVersion: 2
    m_StartTime: 0
    m_StopTime: {seconds:.6f}
    m_LoopTime: {loop:d}
  m_Events:{events}
)";

// With this option, a game that has no such function gets no error.
constexpr std::string_view kEvent = R"(
  - time: {:.6f}
    functionName: OnMoveEvent
    data: {}
    objectReferenceParameter: {{fileID: 0}}
    floatParameter: 0
    intParameter: 0
    messageOptions: 1)";

constexpr std::string_view kClipMeta = R"(fileFormatVersion: 2
guid: {}
NativeFormatImporter:
  externalObjects: {{}}
  mainObjectFileID: 7400000
)";

std::string GuidOf(const Delivery& out, const std::string& meta) {
  return out.StableId(meta, "guid: ", 32);
}

std::string SpriteName(const SpriteSet& set, const SpriteMove& move, int i) {
  return EngineName(set.Key(move, i));
}

// From the name alone, so that a sprite keeps its id wherever it is packed.
std::int64_t SpriteId(const std::string& name) {
  return std::stoll(HashOf(name).substr(0, 15), nullptr, 16);
}

// Unity's y runs up, and a pivot is a share of the trimmed frame.
std::string DescribeSprite(const std::string& name, const AtlasFrame& frame,
                           cv::Point pivot, int page_height) {
  const cv::Rect box = frame.in_page;
  const cv::Point2d within = pivot - frame.in_cell;
  return fmt::format(
      kSprite, fmt::arg("name", Quoted(name)), fmt::arg("x", box.x),
      fmt::arg("y", page_height - box.br().y), fmt::arg("width", box.width),
      fmt::arg("height", box.height), fmt::arg("pivot_x", within.x / box.width),
      fmt::arg("pivot_y", 1 - within.y / box.height),
      fmt::arg("hash", HashOf(name)), fmt::arg("id", SpriteId(name)));
}

std::string DescribeTexture(const SpriteSet& set, const AtlasPage& page,
                            const std::string& guid) {
  std::string names;
  std::string sprites;
  std::string ids;
  for (const auto& [move, frames] : page.moves) {
    for (int i = 0; i < std::ssize(frames); ++i) {
      const std::string name = SpriteName(set, *move, i);
      names += fmt::format("  - first:\n      213: {}\n    second: {}\n",
                           SpriteId(name), Quoted(name));
      sprites += DescribeSprite(name, frames[i], set.pivot, page.size.height);
      ids += fmt::format("      {}: {}\n", Quoted(name), SpriteId(name));
    }
  }
  return fmt::format(kTextureMeta, fmt::arg("guid", guid),
                     fmt::arg("names", names), fmt::arg("side", kMaxPageSide),
                     fmt::arg("smooth", !set.crisp),
                     fmt::arg("unit", kPixelsPerUnit),
                     fmt::arg("sprites", sprites), fmt::arg("ids", ids));
}

std::string DescribeClip(const SpriteSet& set, const SpriteMove& move,
                         const std::string& name, const std::string& guid) {
  const Animation& animation = move.animation;
  const std::vector<double> times = FrameTimes(animation);
  std::string keys;
  std::string sprites;
  const auto add_key = [&](double time, int frame) {
    const std::string sprite =
        fmt::format("{{fileID: {}, guid: {}, type: 3}}",
                    SpriteId(SpriteName(set, move, frame)), guid);
    keys += fmt::format("    - time: {:.6f}\n      value: {}\n", time, sprite);
    sprites += fmt::format("    - {}\n", sprite);
  };
  const int last = animation.frame_count - 1;
  for (int i = 0; i <= last; ++i) add_key(times[i], i);

  // A clip ends one sample after its last key, so a held frame needs another.
  const bool even = animation.durations.empty();
  const double rate = even ? animation.fps : kUnevenSampleRate;
  if (!even && times.back() - 1 / rate > times[last]) {
    add_key(times.back() - 1 / rate, last);
  }
  std::string events;
  for (const Event& event : animation.events) {
    events += fmt::format(kEvent, times[event.frame], Quoted(event.name));
  }
  return fmt::format(
      kClip, fmt::arg("name", Quoted(name)), fmt::arg("keys", keys),
      fmt::arg("rate", rate), fmt::arg("sprites", sprites),
      fmt::arg("seconds", times.back()), fmt::arg("loop", animation.loop),
      fmt::arg("events", events.empty() ? " []" : events));
}

}  // namespace

void WriteUnity(const SpriteSet& set, const Atlas& atlas, const Delivery& out) {
  for (std::size_t page = 0; page < atlas.size(); ++page) {
    const std::string guid = GuidOf(out, out.Name("png.meta", page));
    out.Write("png.meta", DescribeTexture(set, atlas[page], guid), page);
    for (const AtlasMove& packed : atlas[page].moves) {
      const SpriteMove& move = *packed.move;
      const std::string meta = move.name + ".anim.meta";
      out.Write(move.name + ".anim",
                DescribeClip(set, move, out.Name(move.name), guid));
      out.Write(meta, fmt::format(kClipMeta, GuidOf(out, out.Name(meta))));
    }
  }
}

}  // namespace gambol
