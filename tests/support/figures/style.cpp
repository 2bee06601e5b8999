#include "support/figures/style.h"

namespace gambol::figures {
namespace {

LineStyle ChooseLines(Dice& dice, const PaintStyle& style) {
  const bool line_art = style.medium == Medium::kLineArt;
  LineStyle line{.ink = dice.AnyColour() *
                        dice.Between(0, line_art ? 0.8F : 0.25F)};
  line.inner_only = style.medium == Medium::kFlat && dice.Chance(0.3F);
  if (line.inner_only || line_art || style.medium == Medium::kOutlined) {
    line.width = style.pixel_art ? 1 : dice.OneOf({1, 1, 1, 1, 2, 2, 2, 3, 4});
  }
  if (dice.Chance(style.pixel_art ? 0.5F : 0.12F) &&
      (!style.pixel_art || line.width == 0 || line.inner_only)) {
    line.rim = style.pixel_art ? 1 : dice.Count(1, 3);
  }
  if (!line_art && dice.Chance(line.inner_only ? 0.85F : 0.35F)) {
    line.ink_share = dice.Between(0.2F, 0.8F);
  }
  if (dice.Chance(0.35F)) line.gaps = dice.Between(0.1F, 0.5F);
  if (style.pixel_art) return line;
  if (dice.Chance(0.3F)) line.swell = dice.Count(1, 2);
  if (line.width == 1 && dice.Chance(0.35F)) {
    line.opacity = dice.Between(0.3F, 0.8F);
  }
  line.see_through = line_art && dice.Chance(0.25F);
  return line;
}

// `rich` is painted or rendered art, which is shaded all over.
Lighting ChooseLighting(Dice& dice, const PaintStyle& style, bool rich) {
  Lighting light{.toward = Rotated({0, -1}, dice.Spread(1.8F)),
                 .hardness = 1,
                 .tint = dice.AnyColour() * dice.Between(0, 0.4F)};
  if (style.medium == Medium::kSilhouette) return light;
  if (style.medium == Medium::kLineArt) {
    if (dice.Chance(0.2F)) light.shadow = dice.Between(0.3F, 1);
    return light;
  }
  if (dice.Chance(style.line.width > 0 ? 0.6F : 0.96F)) {
    light.far_shade = dice.Between(0.5F, 0.88F);
  }
  if (dice.Chance(rich ? 0.7F : 0.2F)) light.hardness = dice.Between(0, 0.7F);
  if (rich || dice.Chance(0.4F)) {
    light.shadow = rich ? dice.Between(0.3F, 0.9F) : dice.Between(0.1F, 0.45F);
  }
  if (dice.Chance(rich ? 0.8F : 0.12F)) {
    light.highlight = dice.Scale(0.12F, 0.7F);
  }
  if (dice.Chance(rich ? 0.8F : 0.2F)) light.cast = dice.Between(0.15F, 0.7F);
  if (dice.Chance(0.35F)) light.gradient = dice.Between(0.1F, 0.5F);
  return light;
}

}  // namespace

PaintStyle ChooseStyle(Dice& dice) {
  PaintStyle style{
      .medium = static_cast<Medium>(dice.Weighted({40, 45, 11, 4})),
      .longest_side = dice.Count(200, 290)};
  const bool coloured = style.medium <= Medium::kOutlined;
  style.pixel_art = coloured && dice.Chance(0.25F);
  if (style.pixel_art) {
    style.longest_side = cvRound(dice.Scale(30, 110));
    if (dice.Chance(0.5F)) style.rescale = cvFloor(240.0 / style.longest_side);
  } else if (dice.Chance(0.15F)) {
    style.rescale = dice.Scale(0.25F, 0.7F);
  }
  const bool rich = coloured && dice.Chance(style.pixel_art ? 0.55F : 0.35F);
  style.line = ChooseLines(dice, style);
  style.light = ChooseLighting(dice, style, rich);
  style.paper = Colour::all(dice.Chance(0.6F) ? 255 : dice.Between(140, 255));
  style.solid_darks = dice.Chance(0.35F);
  style.clutter = dice.Chance(0.2F) ? 0 : dice.Scale(0.8F, rich ? 20 : 10);
  style.patterned = dice.Chance(0.4F) ? dice.Between(0.2F, 0.8F) : 0;
  if (dice.Chance(rich ? 0.65F : 0.1F)) {
    style.brushwork = dice.Scale(0.08F, 0.6F);
  }
  style.grain = dice.Chance(0.2F) ? dice.Scale(3, 18) : 0;
  return style;
}

}  // namespace gambol::figures
