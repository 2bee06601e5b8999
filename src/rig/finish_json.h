#pragma once

#include <span>

#include "core/files.h"
#include "core/json.h"
#include "core/json_node.h"
#include "image/hex_colour.h"
#include "image/picture.h"
#include "rig/finish.h"

namespace gambol {

// The keys of a cut file that speak of paint.

constexpr auto kDecalKeys = std::to_array<std::string_view>({"at", "phase"});

// "#rrggbb" or "#rgb".
[[nodiscard]] cv::Vec3b ReadHexColour(const JsonNode& node);

// Names with their colours, or the path from `folder` of a palette file.
[[nodiscard]] std::vector<Material> ReadMaterials(const JsonNode& node,
                                                  const Path& folder);
[[nodiscard]] std::vector<Material> ReadPaletteFile(const Path& path);
[[nodiscard]] Json MaterialsJson(std::span<const Material> materials);
[[nodiscard]] Json PaletteFileJson(std::span<const Material> materials);

// What a cut file's points and colours refer to.
struct CutContext {
  Picture figure;
  cv::Size size;  // That the points were measured on.
  std::vector<Material> materials;
};

// A material's name, a hexadecimal colour, or a point on the paint.
[[nodiscard]] cv::Vec3b ReadColour(const JsonNode& node,
                                   const CutContext& context);
[[nodiscard]] Json ColourJson(cv::Vec3b colour,
                              std::span<const Material> materials);

// Its points are as written, not yet scaled to the figure.
[[nodiscard]] Finish ReadFinish(const JsonNode& root,
                                const CutContext& context);

// Only the keys that differ from what is assumed.
[[nodiscard]] Json FinishJson(const Finish& finish, cv::Size size);

}  // namespace gambol
