#pragma once

#include <array>
#include <opencv2/core/matx.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puppet/vec2.h"

namespace gambol {

// What a cut file says about a figure's paint, as opposed to its bones.

// One flat colour that a figure is painted in.
struct Material {
  std::string name;
  cv::Vec3b colour;
};

constexpr std::size_t kMaxMaterials = 48;

// A patch of the picture: the polygon if there is one, else the disc if it has
// a radius, else whatever spot of paint is at the point.
struct PaintMark {
  Vec2 at;
  float radius = 0;
  std::vector<Vec2> outline;
};

// A mark that is erased, and given back as a thing that shuts and opens.
struct DecalMark {
  PaintMark mark;
  std::optional<float> phase;  // In turns. If none, they are spread out.
};

enum class PaintMedium : std::uint8_t {
  kAuto,    // Vectors where flat art is enlarged.
  kPixels,  // The picture's own.
  kVector,  // Traced outlines, filled with flat materials.
};
constexpr std::array<std::string_view, 3> kMediumNames{"auto", "pixels",
                                                       "vector"};

enum class PaintLook : std::uint8_t { kPlain, kGouache };
constexpr std::array<std::string_view, 2> kLookNames{"plain", "gouache"};

struct Finish {
  std::vector<Material> materials;  // Measured from the paint, if empty.
  std::vector<PaintMark> erasures;
  std::vector<DecalMark> decals;
  PaintMedium medium = PaintMedium::kAuto;
  PaintLook look = PaintLook::kPlain;
  std::optional<cv::Vec3b> fringe;  // Of gouache; bare paper if none.
};

}  // namespace gambol
