#pragma once

#include "support/figures/noise.h"
#include "support/figures/sketch.h"
#include "support/figures/style.h"

namespace gambol::figures {

[[nodiscard]] cv::Vec4b Opaque(const Colour& colour);

// The mask with a round pen of that radius run along its edge.
[[nodiscard]] Mask Spread(const Mask& mask, int pixels);

// Lays patches on a figure's picture, each over the last.
class PatchPainter {
 public:
  PatchPainter(Dice& dice, const PaintStyle& style, KnownFigure& figure);

  void Paint(const ColourPatch& patch);

 private:
  // All the patches of one colour share it, so that a tiger's stripes run on
  // from its flank down its legs.
  struct Material {
    Colour colour;
    Noise streaks;
    Noise pattern;
    Colour pattern_colour;
    float pattern_level = 1;  // The pattern shows where it is above this.
  };

  // One patch's pixels, over `box`.
  struct Stencil {
    const ColourPatch& patch;
    cv::Rect box;
    Mask inside;
    Mask soft;       // Blurred by about its thickness; empty if it is unlit.
    cv::Point lift;  // Towards the light, by part of that thickness.
  };

  const Material& MaterialOf(const Colour& colour);
  [[nodiscard]] Stencil StencilOf(const ColourPatch& patch) const;
  [[nodiscard]] cv::Mat3b FlatColours(const Stencil& stencil) const;
  [[nodiscard]] Colour Lit(Colour colour, float relief) const;
  void CastShadow(const Stencil& stencil);
  void Outline(const Stencil& stencil);
  void Fill(const Stencil& stencil);

  Dice& dice_;
  const PaintStyle& style_;
  KnownFigure& figure_;
  Noise pressure_;  // Of the pen.
  std::vector<Material> materials_;
};

}  // namespace gambol::figures
