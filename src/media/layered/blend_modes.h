#pragma once

#include "image/art_layer.h"

namespace gambol {

// In Aseprite's order.
enum class BlendMode : std::uint8_t {
  kNormal,
  kMultiply,
  kScreen,
  kOverlay,
  kDarken,
  kLighten,
  kDodge,
  kBurn,
  kHardLight,
  kSoftLight,
  kDifference,
  kExclusion,
  kHue,
  kSaturation,
  kColour,
  kLuminosity,
  kAdd,
  kSubtract,
  kDivide,
};

// Like PaintOver, by the W3C's Compositing and Blending, level 1.
void BlendOver(const ArtLayer& layer, BlendMode mode, ArtLayer& under);

}  // namespace gambol
