#include "support/figures/gear.h"

namespace gambol::figures {

void AddHeaddress(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const float wide = dice.Between(1.3F, 2.4F);
  if (dice.Chance(0.5F)) {
    sketch.Paint(
        face.part, dice.OneOf({-4.0F, face.height - 0.15F}), sketch.Cloth(),
        {Burst(dice, On(face, -0.4F * face.turn, dice.Between(-0.7F, 0.1F)),
               Vec2{wide * 0.7F, dice.Between(1, 1.5F)} * radius,
               dice.Count(6, 18), dice.Scale(0.1F, 0.6F))});
    return;
  }
  const Vec2 peak = On(face, dice.Spread(1.2F), -dice.Between(1.5F, 3));
  sketch.Paint(
      face.part, face.height + 0.3F, sketch.Cloth(),
      {Oval(On(face, 0, -0.65F), Vec2{wide, 0.25F} * radius, dice.Spread(0.3F)),
       Plank({On(face, 0, -0.65F), radius * dice.Between(0.8F, wide)},
             {peak, radius * dice.Between(0, 0.7F)})});
}

void AddBaggage(Sketch& sketch, Vec2 top, float half_length) {
  Dice& dice = sketch.dice;
  for (int item = dice.Count(1, 5); item > 0; --item) {
    const Vec2 radii{dice.Scale(0.15F, 0.9F), dice.Scale(0.35F, 1.2F)};
    const Vec2 at =
        top + Vec2{half_length * dice.Between(-1, 0.7F), -radii.y / 2};
    ColourPatch& patch = sketch.Paint(
        kBodyPart, dice.OneOf({-0.3F, 1.1F}), sketch.Cloth(),
        {Oval(at, radii, dice.Spread(0.2F), dice.Between(0.15F, 1.4F))});
    Roughen(dice, patch, 0.3F, dice.Count(-3, 3));
  }
}

void AddCaparison(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const float hem = std::min(dice.Between(0.9F, 1.6F), trunk.ground * 0.7F);
  const float half = trunk.chest.at.x + dice.Between(0.5F, 1.1F);
  const Polygon cloth = Oval({0, (hem - 1) / 2}, {half, (hem + 1) / 2}, 0,
                             dice.Between(0.1F, 0.5F));
  sketch.Paint(kBodyPart, 1.15F, sketch.Cloth(), {cloth}).marks = {
      {Plank({{0, hem - 0.3F}, 4}, {{0, hem + 1}, 4}), sketch.Cloth()}};
}

}  // namespace gambol::figures
