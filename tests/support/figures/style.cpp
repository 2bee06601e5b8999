#include "support/figures/style.h"

#include "support/figures/features.h"

namespace gambol::figures {
namespace {

cv::Rect2f Extent(const Sketch& sketch) {
  cv::Rect2f bounds;
  for (const ColourPatch& patch : sketch.patches) {
    bounds |= BoundsOf(patch.shapes);
  }
  return bounds;
}

void AddFur(Sketch& sketch) {
  const float size =
      std::sqrt(Extent(sketch).area()) * sketch.dice.Between(0.006F, 0.018F);
  for (ColourPatch& patch : sketch.patches) {
    if (!patch.plain) {
      Roughen(
          sketch.dice, patch, size,
          static_cast<int>(std::sqrt(BoundsOf(patch.shapes).area()) / size));
    }
  }
}

// A shadow on the ground, and sparkles in the air.
void AddStrays(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const cv::Rect2f box = Extent(sketch);
  if (dice.Chance(0.04F)) {
    sketch
        .Paint(kNoPart, -9, dice.AnyColour() * 0.6F,
               {Oval({0, box.br().y - box.height / 50},
                     {box.width * dice.Between(0.3F, 0.55F),
                      box.height * dice.Between(0.02F, 0.06F)})})
        .plain = true;
  }
  for (int count = dice.Chance(0.06F) ? dice.Count(1, 22) : 0; count > 0;
       --count) {
    const Vec2 at{dice.Between(box.x, box.br().x),
                  box.y + box.height * std::sqrt(dice.Between(0, 1.2F))};
    sketch.Paint(
        kNoPart, -9, sketch.Cloth(),
        {Burst(dice, at, Vec2{1, 1} * (box.height * dice.Scale(0.008F, 0.03F)),
               5, 1)});
  }
}

}  // namespace

PaintStyle ChooseStyle(Dice& dice) {
  PaintStyle style{
      .medium = static_cast<Medium>(dice.Weighted({36, 46, 15, 3})),
      .longest_side = dice.Count(190, 260)};
  const bool pixels = style.medium <= Medium::kOutlined && dice.Chance(0.24F);
  if (pixels) {
    style.longest_side = cvRound(dice.Scale(30, 100));
    style.enlargement = 240 / style.longest_side;
  }
  if (style.medium == Medium::kOutlined || style.medium == Medium::kLineArt) {
    style.line = pixels ? 1 : dice.OneOf({1, 1, 1, 1, 2, 2, 2, 3, 4});
  }
  if (dice.Chance(pixels ? 0.5F : 0.12F) && (!pixels || style.line == 0)) {
    style.rim = pixels ? 1 : dice.Count(1, 3);
  }
  const bool line_art = style.medium == Medium::kLineArt;
  style.ink = dice.AnyColour() * dice.Between(0, line_art ? 0.8F : 0.25F);
  style.paper = Colour::all(dice.Chance(0.6F) ? 255 : dice.Between(160, 255));
  if (!line_art && dice.Chance(0.35F)) {
    style.ink_share = dice.Between(0.3F, 0.8F);
  }
  style.see_through = line_art && dice.Chance(0.2F);
  if (style.medium <= Medium::kOutlined) {
    style.far_shade = dice.Chance(style.line > 0 ? 0.55F : 0.85F)
                          ? dice.Between(0.55F, 0.92F)
                          : 1;
    style.shadow =
        dice.Chance(0.55F) ? dice.Between(0.1F, pixels ? 0.6F : 0.45F) : 0;
    style.gradient = dice.Chance(0.4F) ? dice.Between(0.1F, 0.5F) : 0;
  }
  style.light = Heading(kPi + dice.Spread(1.8F));
  style.clutter = dice.Chance(0.2F) ? 0 : dice.Scale(0.8F, 12);
  style.grain = dice.Chance(0.3F) ? dice.Scale(3, 22) : 0;
  return style;
}

cv::Size LayOut(Sketch& sketch, const PaintStyle& style) {
  std::erase_if(sketch.patches,
                [](const ColourPatch& patch) { return patch.shapes.empty(); });
  if (sketch.dice.Chance(0.1F)) AddFur(sketch);
  AddStrays(sketch);
  Dice& dice = sketch.dice;
  const cv::Rect2f before = Extent(sketch);
  const float span = std::max(before.width, before.height);
  const float mirror = dice.Sign();
  if (mirror < 0 && sketch.facing == Facing::kRight) {
    sketch.facing = Facing::kLeft;
  }
  const float wide = dice.Scale(0.86F, 1.17F);
  const float shear = dice.Spread(0.12F);
  const float tilt = dice.Spread(dice.Chance(0.15F) ? 0.35F : 0.07F);
  const float wobble = span * dice.Scale(0.003F, 0.028F);
  const Vec2 across = dice.Offset(22 / span);
  const Vec2 down = dice.Offset(22 / span);
  const Vec2 right = Rotated({mirror * wide, 0}, tilt);
  const Vec2 below = Rotated({shear, 1 / wide}, tilt);
  sketch.ForEachPoint([&](Vec2& point) {
    point +=
        Vec2{std::sin(Dot(point, across) + 1), std::sin(Dot(point, down) + 2)} *
        wobble;
    point = right * point.x + below * point.y;
  });
  const cv::Rect2f box = Extent(sketch);
  const float scale = style.longest_side / std::max(box.width, box.height);
  const int margin = style.line + style.rim + 2;
  sketch.ForEachPoint([&](Vec2& point) {
    point = (point - Vec2{box.x, box.y}) * scale + Vec2{1, 1} * margin;
  });
  for (ColourPatch& patch : sketch.patches) patch.seam.radius *= scale;
  for (KnownPart& part : sketch.parts) {
    for (Joint& joint : part.joints) {
      joint.radius = joint.radius * scale + style.line + style.rim;
    }
  }
  return {cvCeil(box.width * scale) + 2 * margin,
          cvCeil(box.height * scale) + 2 * margin};
}

}  // namespace gambol::figures
