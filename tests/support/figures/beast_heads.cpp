#include "support/figures/trunk.h"

namespace gambol::figures {
namespace {

void AddElephantParts(Sketch& sketch, const Face& face, float ground) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const Vec2 root = face.skull.at + Vec2{0.65F, 0.2F} * radius;
  const bool hangs = dice.Chance(0.65F);
  const FourJoints nose =
      Curl(root, dice.Between(0.2F, hangs ? 0.7F : 1.2F),
           hangs ? dice.Between(-0.5F, 0.3F) : dice.Between(0.5F, 1.1F),
           std::max(radius, (ground - root.y) * dice.Between(0.55F, 0.98F)),
           {radius * 0.48F, radius * 0.33F, radius * 0.25F, radius * 0.18F});
  sketch
      .Paint(sketch.Add(LimbKind::kLoose, nose, 2), face.height + 0.02F,
             face.colour, Hose(nose))
      .seam = {root, radius * 0.7F};
  sketch.Paint(face.part, face.height + 0.05F, dice.Tone(face.colour, 0.3F),
               {Oval(face.skull.at + Vec2{-0.7F, 0.15F} * radius,
                     Vec2{0.65F, 0.9F} * (radius * dice.Between(0.8F, 1.2F)),
                     dice.Spread(0.5F))});
}

void AddTusk(Sketch& sketch, const Face& face, const Joint& nose) {
  sketch.Paint(face.part, 2.5F, Colour::all(240),
               Hose(Curl(nose.at, 1.7F, 0.6F, face.skull.radius * 1.2F,
                         {0.16F, 0.15F, 0.1F, 0.02F})));
}

void AddWhiskers(Sketch& sketch, const Face& face, const Joint& nose) {
  Shapes whiskers;
  for (int hair = 0; hair < 6; ++hair) {
    const Vec2 way = Heading((hair < 3 ? 1 : -1) * (1.2F + 0.3F * (hair % 3)));
    whiskers.push_back(Plank(
        {nose.at + way * nose.radius * 0.6F, 0.02F},
        {nose.at + way * (nose.radius + face.skull.radius * 0.6F), 0.01F}));
  }
  sketch.Paint(face.part, 2.6F, Colour::all(40), whiskers).plain = true;
}

// Ears, horns, tusks and whiskers.
void Adorn(Sketch& sketch, const Face& face, const Joint& nose) {
  Dice& dice = sketch.dice;
  if (dice.Chance(0.78F)) AddEars(sketch, face);
  if (dice.Chance(0.28F)) AddHorns(sketch, face);
  if (dice.Chance(0.12F)) AddTusk(sketch, face, nose);
  if (dice.Chance(0.1F)) AddWhiskers(sketch, face, nose);
}

}  // namespace

void AddBeastHead(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const bool elephant = dice.Chance(0.1F);
  const bool long_neck = !elephant && dice.Chance(0.33F);
  const float radius = long_neck ? dice.Between(0.25F, 0.7F)
                                 : dice.Scale(elephant ? 0.65F : 0.38F,
                                              elephant ? 1.05F : 1.45F);
  const float length =
      long_neck ? dice.Scale(1, 3.6F) : dice.Between(-0.45F, 0.9F);
  const float angle = dice.Chance(long_neck ? 0.72F : 0.5F)
                          ? dice.Between(2.1F, 3)
                          : dice.Between(0.95F, 2.1F);
  const Face face =
      AddNeckAndSkull(sketch, trunk, radius, length, angle,
                      std::min(0.8F, radius * dice.Between(0.55F, 0.9F)));
  if (elephant) {
    AddElephantParts(sketch, face, trunk.ground);
    return;
  }
  const Joint nose =
      AddSnout(sketch, face, radius * dice.Between(0.4F, long_neck ? 2 : 1.4F),
               dice.Between(std::min(angle - 0.6F, 0.6F), 1.7F));
  Adorn(sketch, face, nose);
  if (dice.Chance(0.25F)) {  // A mane.
    const Vec2 behind = Heading(angle + kPi / 2) * (radius * 0.55F);
    ColourPatch& mane = sketch.Paint(
        face.part, dice.OneOf({-0.2F, 1.7F}), sketch.Cloth(),
        {long_neck
             ? Capsule({sketch.parts[face.part].joints[0].at + behind * 1.4F,
                        0.35F},
                       {face.skull.at + behind, 0.35F})
             : Disc(face.skull.at - Vec2{radius / 4, 0},
                    radius * dice.Between(1.15F, 1.8F))});
    Roughen(dice, mane, 0.25F, 12);
  }
}

void AddFaceOnTrunk(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const Face face{.skull = {trunk.chest.at + Vec2{dice.Between(0.15F, 0.6F),
                                                  dice.Between(-0.35F, 0.35F)},
                            dice.Between(0.45F, 0.8F)},
                  .turn = trunk.turn < 1 ? dice.Between(0.1F, 0.7F)
                                         : dice.OneOf({0.6F, 1.0F}),
                  .height = 1.5F,
                  .colour = dice.Chance(0.7F) ? trunk.coat : sketch.Cloth()};
  if (face.colour != trunk.coat) {
    sketch.Paint(kBodyPart, face.height, face.colour,
                 {Disc(face.skull.at, face.skull.radius * 0.8F)});
  }
  AddEyes(sketch, face);
  const Joint nose =
      AddSnout(sketch, face, dice.Between(0.3F, 1), dice.Between(1, 1.7F));
  Adorn(sketch, face, nose);
}

}  // namespace gambol::figures
