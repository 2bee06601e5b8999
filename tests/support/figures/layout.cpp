#include "support/figures/layout.h"

#include "support/figures/features.h"
#include "support/figures/noise.h"

namespace gambol::figures {
namespace {

// A straight edge is cut into pieces, so many to the figure, to bend in a warp.
constexpr float kPiecesInSpan = 24;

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
    if (!patch.plain && !patch.eye) {
      Roughen(
          sketch.dice, patch, size,
          static_cast<int>(std::sqrt(BoundsOf(patch.shapes).area()) / size));
    }
  }
}

// A shadow, a tuft of grass or a few strokes under the feet.
void AddGround(Sketch& sketch, cv::Rect2f box) {
  Dice& dice = sketch.dice;
  const bool strokes = dice.Chance(0.25F);
  const Vec2 radii{box.width * dice.Between(0.25F, 0.55F),
                   box.height * dice.Between(0.02F, 0.11F)};
  const Vec2 middle{dice.Spread(box.width / 5),
                    box.br().y - radii.y * dice.Between(0, 1)};
  ColourPatch& ground = sketch.Paint(
      kNoPart, -9, dice.AnyColour() * dice.Between(0.1F, 0.8F),
      {dice.Chance(0.6F) ? Oval(middle, radii)
                         : Burst(dice, middle, radii * 0.8F, 7, 0.6F)});
  ground.plain = true;
  if (!strokes) return;
  ground.shapes.clear();
  for (int stroke = dice.Count(2, 8); stroke > 0; --stroke) {
    ground.shapes.push_back(
        Oval(middle + Vec2{dice.Spread(radii.x * 1.5F), dice.Spread(radii.y)},
             {radii.x * dice.Scale(0.1F, 0.8F), box.height / 150}));
  }
}

// Sparkles and speed lines in the air, and scraps that a cutout left behind.
void AddSpecks(Sketch& sketch, cv::Rect2f box) {
  Dice& dice = sketch.dice;
  const float stretch = dice.Chance(0.4F) ? dice.Scale(2, 5) : 1;
  for (int count = cvRound(dice.Scale(1, 22)); count > 0; --count) {
    const Vec2 at{dice.Between(box.x, box.br().x),
                  box.y + box.height * std::sqrt(dice.Between(0, 1.2F))};
    const float size = box.height * dice.Scale(0.008F, 0.03F);
    sketch.Paint(kNoPart, -9, sketch.Cloth(),
                 {stretch > 1 ? Oval(at, {size * stretch, size / stretch},
                                     dice.Between(0, kPi))
                              : Burst(dice, at, {size, size}, 5, 1)});
  }
}

Polygon Divided(const Polygon& shape, float longest) {
  Polygon divided;
  for (std::size_t index = 0; index < shape.size(); ++index) {
    const Vec2 next = shape[(index + 1) % shape.size()];
    const int pieces = 1 + cvFloor(Distance(shape[index], next) / longest);
    for (int piece = 0; piece < pieces; ++piece) {
      divided.push_back(Lerp(shape[index], next, 1.0F * piece / pieces));
    }
  }
  return divided;
}

// Moves every point by `map`, and resizes the joints to match.
template <class Map>
void Warp(Sketch& sketch, Map map) {
  const auto resize = [&](Joint& joint) {
    const Vec2 right{joint.radius, 0};
    const Vec2 down{0, joint.radius};
    joint.radius = (Distance(map(joint.at - right), map(joint.at + right)) +
                    Distance(map(joint.at - down), map(joint.at + down))) /
                   4;
  };
  for (ColourPatch& patch : sketch.patches) resize(patch.seam);
  for (KnownPart& part : sketch.parts) {
    std::ranges::for_each(part.joints, resize);
  }
  sketch.ForEachPoint([&](Vec2& point) { point = map(point); });
}

// Broad waves change the proportions, and ripples make the outlines uneven.
void Distort(Sketch& sketch, float span) {
  Dice& dice = sketch.dice;
  for (ColourPatch& patch : sketch.patches) {
    for (Polygon& shape : patch.shapes) {
      shape = Divided(shape, span / kPiecesInSpan);
    }
  }
  for (const float length :
       {span * dice.Scale(0.25F, 0.6F), span * dice.Scale(0.05F, 0.14F)}) {
    const Noise across(dice, length);
    const Noise down(dice, length);
    const float height = length * dice.Scale(0.025F, 0.15F);
    Warp(sketch, [&](Vec2 point) {
      return point + Vec2{across.At(point), down.At(point)} * height;
    });
  }
}

void Skew(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const float mirror = dice.Sign();
  if (mirror < 0 && sketch.facing == Facing::kRight) {
    sketch.facing = Facing::kLeft;
  }
  const float wide = dice.Scale(0.86F, 1.17F);
  const float shear = dice.Spread(0.14F);
  const float tilt = dice.Spread(dice.Chance(0.15F) ? 0.4F : 0.08F);
  const Vec2 right = Rotated({mirror * wide, 0}, tilt);
  const Vec2 below = Rotated({shear, 1 / wide}, tilt);
  Warp(sketch, [&](Vec2 point) { return right * point.x + below * point.y; });
}

}  // namespace

cv::Size LayOut(Sketch& sketch, const PaintStyle& style) {
  Dice& dice = sketch.dice;
  std::erase_if(sketch.patches,
                [](const ColourPatch& patch) { return patch.shapes.empty(); });
  if (dice.Chance(0.12F)) AddFur(sketch);
  const cv::Rect2f figure = Extent(sketch);
  if (dice.Chance(style.pixel_art ? 0.25F : 0.07F)) AddGround(sketch, figure);
  if (dice.Chance(0.07F)) AddSpecks(sketch, figure);
  Distort(sketch, std::max(figure.width, figure.height));
  Skew(sketch);
  const cv::Rect2f box = Extent(sketch);
  const float scale = style.longest_side / std::max(box.width, box.height);
  const int outline = style.line.width + style.line.rim;
  const int margin = outline + style.line.swell + 2;
  Warp(sketch, [&](Vec2 point) {
    return (point - Vec2{box.x, box.y}) * scale + Vec2{1, 1} * margin;
  });
  for (KnownPart& part : sketch.parts) {
    for (Joint& joint : part.joints) joint.radius += outline;
  }
  return {cvCeil(box.width * scale) + 2 * margin,
          cvCeil(box.height * scale) + 2 * margin};
}

}  // namespace gambol::figures
