#include "support/figures/features.h"
#include "support/figures/gear.h"

namespace gambol::figures {
namespace {

void AddLongHair(Sketch& sketch, const Face& face, const Colour& hair) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const float drop = dice.Scale(0.7F, 2.6F);
  const float wide = dice.Between(0.9F, 1.5F) * (1 - 0.3F * face.turn);
  const float back = -face.turn * dice.Between(0.3F, 0.9F);
  ColourPatch& fall = sketch.Paint(
      face.part, -5, hair,
      {Softened({On(face, -1.1F, -0.8F), On(face, 1.1F - face.turn, -0.8F),
                 On(face, back + wide, drop), On(face, back, drop + 0.2F),
                 On(face, back - wide * 1.1F, drop)})});
  Roughen(dice, fall, radius * 0.3F, dice.Count(0, 12));
  if (dice.Chance(0.5F)) return;
  for (const float side : {-1.0F, 1.0F}) {
    if (side > 0 && face.turn > 0.6F) continue;
    const float x = Across(face, side, 0.9F, -0.2F);
    sketch.Paint(face.part, face.height + 0.2F, hair,
                 {Capsule({On(face, x, -0.2F), radius * 0.28F},
                          {On(face, x + dice.Spread(0.3F), drop * 0.8F),
                           radius * 0.08F})});
  }
}

void AddPlaits(Sketch& sketch, const Face& face, const Colour& hair) {
  Dice& dice = sketch.dice;
  const float thick = face.skull.radius * dice.Between(0.15F, 0.45F);
  const float length = face.skull.radius * dice.Between(1, 2.6F);
  const float angle = dice.Between(0.6F, 2.6F);
  const float high = dice.Between(-0.95F, -0.2F);
  for (const float side : {-1.0F, 1.0F}) {
    if (side > 0 && face.turn > 0.4F) continue;
    const FourJoints plait = Curl(On(face, side * (1.3F + high * 0.8F), high),
                                  side * angle, -side * angle * 0.45F, length,
                                  {thick / 2, thick, thick, thick / 4});
    sketch.Paint(sketch.Add(LimbKind::kLoose, plait, -4), -4, hair,
                 Hose(plait));
  }
}

void AddHair(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const Colour hair = dice.AnyColour() * dice.Between(0.3F, 1);
  const float volume = dice.Between(0.85F, 1.2F) * radius;
  sketch.Paint(
      face.part, face.height - 0.1F, hair,
      {Burst(dice, On(face, -0.2F * face.turn, -0.25F), {volume, volume},
             dice.Count(6, 16), dice.Scale(0.05F, 0.5F))});
  ColourPatch& fringe = sketch.Paint(
      face.part, face.height + 0.2F, hair,
      {Burst(dice, On(face, -0.1F * face.turn, dice.Between(-0.85F, -0.55F)),
             Vec2{0.85F, 0.4F} * radius, dice.Count(5, 10), 0.35F)});
  if (face.turn > 0) {
    fringe.shapes.push_back(Oval(On(face, -1 + 0.35F * face.turn, -0.1F),
                                 Vec2{0.55F * face.turn, 0.75F} * radius));
  }
  if (dice.Chance(0.15F)) {
    fringe.shapes.push_back(
        Disc(On(face, dice.Spread(0.9F), -1.25F), radius / 3));
  }
  if (face.turn > 0 && dice.Chance(0.45F)) {  // The near ear.
    sketch.Paint(face.part, face.height + 0.25F, face.colour,
                 {Oval(On(face, 0.7F * face.turn - 1, 0.2F),
                       Vec2{0.16F, 0.22F} * radius)});
  }
  if (dice.Chance(0.35F)) AddLongHair(sketch, face, hair);
  if (dice.Chance(0.18F)) AddPlaits(sketch, face, hair);
  if (dice.Chance(0.12F)) {
    sketch.Paint(
        face.part, face.height + 0.15F, hair,
        {Burst(dice, On(face, 0.4F * face.turn, 0.85F),
               Vec2{0.6F, dice.Between(0.35F, 0.8F)} * radius, 7, 0.25F)});
  }
}

// A helmet's or robot's visor, or the opening of a hood.
void AddHelmet(Sketch& sketch, const Face& face, ColourPatch& skull) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  skull.marks = {
      {Oval(On(face, 0.6F * face.turn, 0.12F),
            Vec2{0.75F - 0.2F * face.turn, dice.Between(0.15F, 0.75F)} * radius,
            0, dice.Between(0.4F, 1)),
       dice.Chance(0.5F) ? face.colour : dice.AnyColour()}};
  Roughen(dice, skull, radius / 3, dice.Count(-4, 4));
  if (dice.Chance(0.25F)) AddPlaits(sketch, face, sketch.Cloth());
  if (!dice.Chance(0.35F)) return;
  const Vec2 radii =
      Vec2{0.5F + face.turn / 2, 1} * (radius * dice.Between(0.25F, 0.6F));
  for (const float side : {-1.0F, 1.0F}) {  // Discs over the ears.
    if (side > 0 && face.turn > 0.3F) continue;
    const Vec2 at = On(face, side * (1 - 0.7F * face.turn), 0);
    sketch
        .Paint(face.part, face.height + 0.2F, sketch.palette[1],
               {Oval(at, radii)})
        .marks = {{Oval(at, radii * 0.6F), sketch.palette[2]}};
  }
}

}  // namespace

void AddPersonHead(Sketch& sketch, const Joint& neck, const Face& given) {
  Dice& dice = sketch.dice;
  Face face = given;
  const float radius = face.skull.radius;
  const Joint nape{On(face, -0.15F * face.turn, 0.8F), neck.radius};
  face.part = sketch.Add(LimbKind::kHead,
                         {neck, Mix(neck, nape, 0.5F), nape, face.skull}, 1);
  sketch.Paint(face.part, -0.1F, face.colour, {Capsule(neck, nape)});
  enum : std::uint8_t { kHuman, kAnimal, kHelmet };
  const int sort = dice.Weighted({6, 1.7F, 2.5F});
  const float wide =
      sort == kHuman ? dice.Between(0.78F, 1.1F) : dice.Between(0.85F, 1.35F);
  ColourPatch& skull = sketch.Paint(
      face.part, face.height, sort == kHelmet ? sketch.Cloth() : face.colour,
      {Oval(face.skull.at, {radius * wide, radius}, dice.Spread(0.2F),
            dice.Chance(sort == kHelmet ? 0.6F : 0.2F)
                ? dice.Between(0.2F, 0.8F)
                : 1)});
  AddEyes(sketch, face);
  if (sort == kAnimal) {
    AddSnout(sketch, face, radius * dice.Between(0.4F, 1.3F), 1.4F);
    AddEars(sketch, face);
    Roughen(dice, skull, radius / 5, dice.Count(0, 6));
  } else if (sort == kHelmet) {
    AddHelmet(sketch, face, skull);
  } else {
    AddMouth(sketch, face);
    const float lobe = radius * dice.Between(0.1F, 0.22F);
    if (face.turn > 0.5F) {  // A nose and a chin.
      skull.shapes.push_back(Disc(On(face, wide * 0.97F, 0.2F), lobe));
      skull.shapes.push_back(
          Disc(On(face, wide * 0.45F, 0.65F), radius * 0.38F));
    } else if (dice.Chance(0.6F)) {
      skull.shapes.push_back(Disc(On(face, -wide, 0.15F), lobe));
      skull.shapes.push_back(Disc(On(face, wide - face.turn, 0.15F), lobe));
    }
    if (dice.Chance(0.1F)) {  // A cartoon's nose.
      sketch.Paint(face.part, face.height + 0.17F, face.colour,
                   {Capsule({On(face, 0.6F * face.turn, 0.1F), lobe},
                            {On(face, 1.6F * face.turn, 0.35F), lobe * 1.6F})});
    }
    if (dice.Chance(0.85F)) AddHair(sketch, face);
  }
  if (dice.Chance(sort == kHuman ? 0.33F : 0.1F)) AddHat(sketch, face);
  if (dice.Chance(0.1F)) AddHeaddress(sketch, face);
  if (dice.Chance(0.08F)) AddHorns(sketch, face);
  if (dice.Chance(sort == kHuman ? 0.02F : 0.12F)) AddAntennae(sketch, face);
}

}  // namespace gambol::figures
