#include "support/figures/trunk.h"

namespace gambol::figures {

void PaintTrunk(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const Vec2 spine = trunk.chest.at - trunk.rump.at;
  Joint waist = Mix(trunk.rump, trunk.chest, 0.45F);
  const float belly = dice.Between(-0.25F, 0.3F);
  waist = {waist.at + Vec2{0, belly * dice.Sign()}, waist.radius * (1 + belly)};
  ColourPatch& patch =
      sketch.Paint(kBodyPart, 0, trunk.coat,
                   Hose(std::array{trunk.rump, waist, trunk.chest}));
  if (dice.Chance(0.33F)) {
    patch.shapes = {
        Oval(Lerp(trunk.rump.at, trunk.chest.at, 0.5F),
             {Length(spine) / 2 + waist.radius, waist.radius * 1.05F},
             std::atan2(spine.y, spine.x), dice.Between(0.35F, 1))};
  }
  sketch.SetSpine(trunk.rump, trunk.chest);
  if (dice.Chance(0.25F)) {
    Roughen(dice, patch, dice.Scale(0.12F, 0.4F), dice.Count(4, 24));
  }
  if (dice.Chance(0.35F)) {
    patch.marks = {{Capsule({trunk.rump.at + Vec2{0.5F, 1.1F}, 0.5F},
                            {trunk.chest.at + Vec2{0.5F, 0.7F}, 0.7F}),
                    dice.Tone(trunk.coat, 0.8F)}};
  }
}

Face AddNeckAndSkull(Sketch& sketch, const Trunk& trunk, float radius,
                     float length, float angle, float thick) {
  Dice& dice = sketch.dice;
  const Joint base{
      trunk.chest.at + Heading(angle) * (trunk.chest.radius * 0.55F),
      std::min(trunk.chest.radius * 0.8F, thick * dice.Between(1, 1.7F))};
  const Joint nape{base.at + Heading(angle) * length, thick};
  Joint bend = Mix(base, nape, 0.5F);
  bend.at += dice.Offset(length * 0.25F);
  if (length > 1 && thick < 0.45F && dice.Chance(0.35F)) {  // A swan's neck.
    bend.at += Heading(dice.Between(0.2F, 1.6F)) *
               (length * dice.Between(0.3F, 0.85F));
  }
  Face face{.skull = {nape.at + Heading(angle * 0.5F + 0.9F) * (radius * 0.55F),
                      radius},
            .turn = trunk.turn < 1
                        ? trunk.turn * dice.Between(0.3F, 1.15F)
                        : dice.OneOf({1.0F, 1.0F, 1.0F, 1.0F, 0.6F, 0.1F}),
            .height = 2,
            .colour = dice.Chance(0.85F) ? trunk.coat : sketch.Cloth()};
  face.part = sketch.Add(LimbKind::kHead, {base, bend, nape, face.skull}, 1);
  ColourPatch& neck = sketch.Paint(face.part, 1.5F, trunk.coat,
                                   Hose(std::array{base, bend, nape}));
  neck.seam = {base.at, base.radius * 1.4F};
  if (dice.Chance(0.12F)) {  // A collar.
    neck.marks = {{Plank({bend.at, 2}, {bend.at + Heading(angle) * 0.2F, 2}),
                   sketch.Cloth()}};
  }
  ColourPatch& skull = sketch.Paint(
      face.part, face.height, face.colour,
      {Oval(face.skull.at, {radius * dice.Between(0.95F, 1.2F), radius},
            dice.Spread(0.5F), dice.Between(0.7F, 1.1F))});
  if (face.turn == 1 || dice.Chance(0.3F)) skull.seam = {nape.at, thick * 1.3F};
  if (dice.Chance(0.2F)) Roughen(dice, skull, radius / 4, dice.Count(2, 8));
  AddEyes(sketch, face);
  return face;
}

}  // namespace gambol::figures
