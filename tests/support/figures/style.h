#pragma once

#include "support/figures/sketch.h"

namespace gambol::figures {

enum class Medium : std::uint8_t { kFlat, kOutlined, kLineArt, kSilhouette };

struct PaintStyle {
  Medium medium = Medium::kFlat;
  int longest_side = 0;  // Pixels.
  int enlargement = 1;   // Of pixel art.
  int line = 0;          // Pixels wide.
  int rim = 0;           // Pixels of extra outline round the whole figure.
  Colour ink;
  Colour paper;
  float ink_share = 1;  // Below 1, a line is a darker shade of what it bounds.
  bool see_through = false;  // Lines show through what is drawn over them.
  float far_shade = 1;
  float shadow = 0;  // How much darker a patch's unlit edge is.
  float gradient = 0;
  Vec2 light;
  float clutter = 0;  // Marks for each patch.
  float grain = 0;
};

[[nodiscard]] PaintStyle ChooseStyle(Dice& dice);

// Skews and warps the sketch as a hand would, and fits it to the picture,
// whose size it returns.
cv::Size LayOut(Sketch& sketch, const PaintStyle& style);

}  // namespace gambol::figures
