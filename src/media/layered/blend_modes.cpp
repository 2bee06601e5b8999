#include "media/layered/blend_modes.h"

#include <algorithm>
#include <cmath>

namespace gambol {
namespace {

// Colours here run from 0 to 1.

float Ratio(float above, float below) {
  if (above <= 0) return 0;
  return above >= below ? 1 : above / below;
}

float SoftLight(float under, float top) {
  if (top <= 0.5F) return under - (1 - 2 * top) * under * (1 - under);
  const float lit = under <= 0.25F ? ((16 * under - 12) * under + 4) * under
                                   : std::sqrt(under);
  return under + (2 * top - 1) * (lit - under);
}

float HardLight(float base, float light) {
  return light <= 0.5F ? 2 * base * light : 1 - 2 * (1 - base) * (1 - light);
}

float BlendChannel(BlendMode mode, float under, float top) {
  switch (mode) {
    case BlendMode::kMultiply:
      return under * top;
    case BlendMode::kScreen:
      return under + top - under * top;
    case BlendMode::kOverlay:
      return HardLight(top, under);
    case BlendMode::kDarken:
      return std::min(under, top);
    case BlendMode::kLighten:
      return std::max(under, top);
    case BlendMode::kDodge:
      return Ratio(under, 1 - top);
    case BlendMode::kBurn:
      return 1 - Ratio(1 - under, top);
    case BlendMode::kHardLight:
      return HardLight(under, top);
    case BlendMode::kSoftLight:
      return SoftLight(under, top);
    case BlendMode::kDifference:
      return std::abs(under - top);
    case BlendMode::kExclusion:
      return under + top - 2 * under * top;
    case BlendMode::kAdd:
      return std::min(under + top, 1.0F);
    case BlendMode::kSubtract:
      return std::max(under - top, 0.0F);
    case BlendMode::kDivide:
      return Ratio(under, top);
    default:
      return top;
  }
}

float Luminosity(cv::Vec3f colour) { return colour.dot({0.3F, 0.59F, 0.11F}); }

// The hue of the first, the saturation of the second, the light of the third.
cv::Vec3f Recombine(cv::Vec3f hue, cv::Vec3f saturation, cv::Vec3f light) {
  const auto spread = [](cv::Vec3f colour) {
    return std::ranges::max(colour.val) - std::ranges::min(colour.val);
  };
  const float level = Luminosity(light);
  cv::Vec3f tint = (hue - cv::Vec3f::all(Luminosity(hue))) *
                   (spread(saturation) / std::max(spread(hue), 1e-6F));
  const auto [least, most] = std::ranges::minmax(tint.val);
  tint *= std::min(Ratio(level, -least), Ratio(1 - level, most));
  return tint + cv::Vec3f::all(level);
}

cv::Vec3f Blend(BlendMode mode, cv::Vec3f under, cv::Vec3f top) {
  switch (mode) {
    case BlendMode::kHue:
      return Recombine(top, under, under);
    case BlendMode::kSaturation:
      return Recombine(under, top, under);
    case BlendMode::kColour:
      return Recombine(top, top, under);
    case BlendMode::kLuminosity:
      return Recombine(under, under, top);
    default:
      return {BlendChannel(mode, under[0], top[0]),
              BlendChannel(mode, under[1], top[1]),
              BlendChannel(mode, under[2], top[2])};
  }
}

cv::Vec3f ColourOf(cv::Vec4b pixel) {
  return cv::Vec3f(pixel[0], pixel[1], pixel[2]) / 255;
}

}  // namespace

void BlendOver(const ArtLayer& layer, BlendMode mode, ArtLayer& under) {
  if (mode == BlendMode::kNormal) {
    PaintOver(layer, under);
    return;
  }
  const ArtLayer blended = TrimmedTo(layer, under.box());
  Picture pixels = blended.picture;
  for (auto pixel = pixels.begin(); pixel != pixels.end(); ++pixel) {
    const cv::Vec4b below =
        under.picture(pixel.pos() + blended.origin - under.origin);
    const cv::Vec3f top = ColourOf(*pixel);
    const cv::Vec3f mixed =
        top * 255 + (Blend(mode, ColourOf(below), top) - top) * below[kAlpha];
    *pixel = cv::Vec4f(mixed[0], mixed[1], mixed[2], (*pixel)[kAlpha]);
  }
  PaintOver(blended, under);
}

}  // namespace gambol
