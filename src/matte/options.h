#pragma once

#include <array>

#include "core/names.h"

namespace gambol {

// Which colour to look for round the border. It is measured in any case.
enum class KeyColour { kAny, kGreen, kMagenta, kWhite };

enum class AlphaMode {
  kChroma,      // A solid figure on a backdrop.
  kBrightness,  // Light on black, such as fire.
};

// Key colour on the figure itself.
enum class Spill {
  kSmall,  // Small, strong patches go; large ones are the figure's own.
  kFull,   // Every trace goes.
};

// The colour of the figure's edge.
enum class Decontam {
  kAuto,     // Its own where that can be told, else that of the paint inside.
  kPalette,  // Always the hue of the paint inside, at its own brightness.
  kOff,      // Only unmixed from the backdrop.
};

// As flags and reports spell them, in the order of each enumeration.
constexpr std::array kKeyNames = {"auto", "green", "magenta", "white"};
constexpr std::array kAlphaModeNames = {"chroma", "brightness"};
constexpr std::array kSpillNames = {"small", "full"};
constexpr std::array kDecontamNames = {"auto", "palette", "off"};

struct KeyOptions {
  KeyColour key = KeyColour::kAny;
  AlphaMode alpha_mode = AlphaMode::kChroma;
  Spill spill = Spill::kSmall;
  Decontam decontam = Decontam::kAuto;
  bool is_still = false;  // If so, no motion has smeared it.
  // Pixels: the figure's black outline, which a black backdrop hides.
  float ink_width = 0;
};

}  // namespace gambol
