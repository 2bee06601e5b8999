#include "cut/materials/colour_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <opencv2/imgproc.hpp>

namespace gambol {
namespace {

struct HueName {
  float below;  // Degrees.
  std::string_view name;
};

constexpr auto kHues = std::to_array<HueName>({{15, "red"},
                                               {38, "orange"},
                                               {66, "yellow"},
                                               {155, "green"},
                                               {195, "teal"},
                                               {255, "blue"},
                                               {300, "violet"},
                                               {345, "pink"},
                                               {361, "red"}});

// Levels between a colour's channels, under which it has no hue to speak of.
constexpr int kGreyChroma = 18;
// Lightness, from 0 to 1.
constexpr float kDark = 0.3F;
constexpr float kPale = 0.72F;

std::string PlainName(cv::Vec3b colour) {
  cv::Mat3f converted(1, 1, cv::Vec3f(colour) / 255);
  cv::cvtColor(converted, converted, cv::COLOR_RGB2HLS);
  const float hue = converted(0)[0];
  const float lightness = converted(0)[1];
  const auto [least, most] = std::ranges::minmax(colour.val);
  if (most - least < kGreyChroma) {
    if (lightness < kDark) return "black";
    return lightness > (1 + kPale) / 2 ? "white" : "grey";
  }
  std::string name(std::ranges::find_if(kHues, [&](const HueName& each) {
                     return hue < each.below;
                   })->name);
  const bool warm = name == "orange" || name == "yellow";
  if (lightness > kPale) return warm ? "cream" : "pale-" + name;
  if (warm && lightness < 1.4F * kDark) return "brown";
  return lightness < kDark ? "dark-" + name : name;
}

}  // namespace

void NameMaterials(std::span<Material> materials) {
  for (Material& material : materials) {
    if (!material.name.empty()) continue;
    const std::string stem = PlainName(material.colour);
    std::string name = stem;
    for (int count = 2;
         std::ranges::count(materials, name, &Material::name) > 0; ++count) {
      name = fmt::format("{}-{}", stem, count);
    }
    material.name = name;
  }
}

}  // namespace gambol
