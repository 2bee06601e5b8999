#include "support/figures/clutter.h"

namespace gambol::figures {

void AddClutter(Sketch& sketch, ColourPatch& patch, const PaintStyle& style) {
  Dice& dice = sketch.dice;
  const cv::Rect2f box = BoundsOf(patch.shapes);
  const float size = std::sqrt(box.area());
  const int count = static_cast<int>(style.clutter *
                                     dice.Between(0, style.pixel_art ? 7 : 5) *
                                     size / style.longest_side);
  const int sort = dice.Weighted({4, 2, 1.5F, 2});
  const Colour colour =
      dice.Chance(0.3F) ? sketch.Cloth() : dice.Tone(patch.colour, 0.7F);
  const Vec2 grain = Heading(dice.Between(0, kPi));
  for (int mark = 0; mark < count; ++mark) {
    const Vec2 at{dice.Between(box.x, box.br().x),
                  dice.Between(box.y, box.br().y)};
    const float reach = size * dice.Scale(0.06F, 0.3F);
    if (sort == 0 || (style.medium == Medium::kLineArt && sort != 1)) {
      const Vec2 way = (grain + dice.Offset(1)) * reach;
      const Vec2 bend = at + dice.Offset(reach / 2);
      patch.marks.push_back(
          {{at - way, bend, at + way,
            bend + Perpendicular(Normalized(way)) * (style.line.width * 0.7F)},
           style.line.width > 0 ? style.line.ink : colour});
    } else if (sort == 1) {
      const Vec2 radii = Vec2{0.7F, dice.Between(0.3F, 0.7F)} * reach;
      const float roundness = dice.Between(0.3F, 1);
      if (style.line.width > 0 && grain.y > 0) {
        patch.marks.push_back({Oval(at, radii + Vec2{1, 1} * style.line.width,
                                    grain.x, roundness),
                               style.line.ink});
      }
      patch.marks.push_back(
          {Oval(at, radii, grain.x, roundness),
           style.medium == Medium::kLineArt ? style.paper : colour});
    } else if (sort == 2) {
      patch.marks.push_back({Plank({at - grain * size, reach / 5},
                                   {at + grain * (size / 3), reach / 7}),
                             colour});
    } else {
      patch.marks.push_back({Burst(dice, at, Vec2{0.7F, 0.5F} * reach, 4, 0.8F),
                             dice.Tone(patch.colour, 0.6F)});
    }
  }
}

}  // namespace gambol::figures
