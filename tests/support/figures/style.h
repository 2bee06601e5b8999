#pragma once

#include "support/figures/dice.h"

namespace gambol::figures {

enum class Medium : std::uint8_t { kFlat, kOutlined, kLineArt, kSilhouette };

struct LineStyle {
  int width = 0;  // Pixels, like the next two.
  int swell = 0;  // A brush's line is this much wider in places.
  int rim = 0;    // Extra outline round the whole figure.
  Colour ink;
  float ink_share = 1;  // Below 1, a line is a darker shade of what it bounds.
  float opacity = 1;    // A hairline is faint once the picture is reduced.
  float gaps = 0;       // The share of the inner lines that is left out.
  bool inner_only = false;
  bool see_through = false;  // Lines show through what is drawn over them.
};

// Each strength runs from 0 to 1.
struct Lighting {
  Vec2 toward;  // The light.
  float far_shade = 1;
  float shadow = 0;     // On a patch's unlit side.
  float highlight = 0;  // On its lit side.
  float hardness = 0;   // Of their edges; 1 is cel shading.
  float cast = 0;       // Of the shadow that a patch throws on what is behind.
  float gradient = 0;
  Colour tint;  // Of shadows.
};

struct PaintStyle {
  Medium medium = Medium::kFlat;
  int longest_side = 0;  // Pixels.
  bool pixel_art = false;
  float rescale = 1;  // Once painted.
  LineStyle line;
  Lighting light;
  Colour paper;
  bool solid_darks = false;  // Line art fills its dark colours with ink.
  float clutter = 0;         // Marks for each patch.
  float patterned = 0;       // The share of colours with stripes or spots.
  float brushwork = 0;       // The strength of streaks, as of fur or crayon.
  float grain = 0;
};

[[nodiscard]] PaintStyle ChooseStyle(Dice& dice);

}  // namespace gambol::figures
