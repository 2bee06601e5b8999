#pragma once

#include <functional>
#include <optional>

#include "core/files.h"
#include "core/json.h"
#include "core/json_node.h"
#include "image/frame.h"
#include "matte/underlay.h"
#include "rig/find_rig.h"

namespace gambol {

// NAME.cut.json, which docs/rig.md describes and docs/cut.schema.json
// specifies.

constexpr int kCutVersion = 1;
constexpr std::string_view kCutEnding = ".cut.json";
constexpr auto kCutKeys = std::to_array<std::string_view>(
    {"$schema", "version", "picture",   "size",   "facing", "view",
     "skin",    "feet",    "head",      "eyes",   "parts",  "edits",
     "order",   "strokes", "materials", "erase",  "decals", "paper",
     "paint",   "look",    "fringe",    "motion", "sway",   "breath"});

// The size of the picture that the file's points were measured on. Throws Error
// if `actual` has another shape.
[[nodiscard]] cv::Size MeasuredSize(const JsonNode& root, cv::Size actual);

using RigFinder = std::function<Reading(const Picture&, const RigHints&)>;

// Every refusal names the key and the line.
class CutFile {
 public:
  // Throws Error unless it is JSON of a known version with known keys.
  explicit CutFile(const Path& path);

  // The same for `text` that is to be saved at `path`.
  CutFile(const Path& path, const std::string& text);

  // The picture that it names, if it does. Throws Error if that is missing.
  [[nodiscard]] std::optional<Path> picture() const;

  // Likewise, the file that its materials come from.
  [[nodiscard]] std::optional<Path> palette() const;

  // What half-transparent paint is laid over before anything else is done.
  [[nodiscard]] Underlay underlay() const;

  // Throws Error if it names a picture other than this one.
  void RequirePicture(const Path& path) const;

  // `figure`, which was lifted from `still`, after the strokes on it.
  [[nodiscard]] Picture Retouch(const Picture& figure,
                                const Frame& still) const;

  // The rig that it gives, with whatever it leaves out found in the figure.
  [[nodiscard]] Reading Complete(const Picture& figure,
                                 const RigFinder& find = FindRig) const;

 private:
  Path path_;
  JsonNode root_;
};

// A cut file that gives the whole rig but for its motion settings and paper.
// `picture` is relative to that file.
[[nodiscard]] Json CutJson(const Rig& rig, const Path& picture, cv::Size size);

}  // namespace gambol
