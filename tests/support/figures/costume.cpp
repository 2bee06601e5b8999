#include "support/figures/biped.h"
#include "support/figures/features.h"

namespace gambol::figures {
namespace {

void AddArmour(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  for (int plate = dice.Count(3, 10); plate > 0; --plate) {
    const float level = dice.Between(-0.85F, 0.25F);
    const Vec2 at{build.hips * dice.Between(-0.9F, 0.9F) - build.lean * level,
                  level};
    const Vec2 radii{dice.Scale(0.06F, 0.22F), dice.Scale(0.06F, 0.28F)};
    sketch.Paint(
        kBodyPart, 0.65F,
        dice.Chance(0.5F) ? sketch.Cloth() : dice.Tone(build.shirt, 0.6F),
        {Oval(at, radii, dice.Spread(0.6F), dice.Between(0.2F, 1.5F))});
  }
}

void AddCape(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float hem = build.ground * dice.Between(0.1F, 0.95F);
  const float blown = -build.turn * dice.Between(0.1F, 1.3F);
  const Joint top{{build.lean, -0.9F}, build.shoulders * 0.9F};
  const Joint bottom{{blown, hem + blown * 0.4F},
                     build.hips * dice.Between(1.2F, 2.2F)};
  const int part =
      build.turn > 0
          ? sketch.Add(LimbKind::kLoose, Sketch::Straight(top, bottom), -6)
          : kBodyPart;
  Roughen(dice, sketch.Paint(part, -6, sketch.Cloth(), {Plank(top, bottom)}),
          0.18F, dice.Count(0, 9));
}

// A loincloth or tabard between the legs, and a scabbard or quiver behind.
void AddWarGear(Sketch& sketch, const Physique& build, float front) {
  Dice& dice = sketch.dice;
  if (dice.Chance(0.45F)) {
    sketch.Paint(
        kBodyPart, 0.55F, sketch.Cloth(),
        {Plank({{front, -0.15F}, build.hips * dice.Between(0.3F, 0.6F)},
               {{front + dice.Spread(0.15F),
                 build.ground * dice.Between(0.3F, 0.75F)},
                build.hips * dice.Between(0.05F, 0.5F)})});
  }
  if (dice.Chance(0.3F)) {
    const Vec2 from{0, dice.Between(-0.7F, -0.1F)};
    const Vec2 way = Heading(from.y < -0.4F ? -dice.Between(2.2F, 2.8F)
                                            : -dice.Between(0.7F, 1.4F));
    const float thick = dice.Scale(0.04F, 0.13F);
    sketch.Paint(
        kBodyPart, -4, sketch.Cloth(),
        {Plank({from, thick}, {from + way * dice.Between(0.7F, 1.2F), thick})});
  }
}

}  // namespace

void AddTrimmings(Sketch& sketch, const Physique& build, float waist) {
  Dice& dice = sketch.dice;
  ColourPatch& torso = sketch.patches.back();
  const float belt = dice.Between(-0.35F, 0);
  const float front = build.turn * waist * 0.6F;
  torso.marks = {{Plank({{0, belt}, 2}, {{0, 1}, 2}), build.trousers}};
  torso.seam = {{0, 0.3F}, dice.Chance(0.7F) ? build.hips * 0.95F : 0};
  if (dice.Chance(build.hero || build.robot ? 0.6F : 0.1F)) {
    AddArmour(sketch, build);
  }
  if (build.hero) AddWarGear(sketch, build, front);
  if (dice.Chance(0.45F)) {  // An open jacket, a tie or a bib.
    torso.marks.push_back(
        {Plank({{front + build.lean, -1}, waist * dice.Between(0.1F, 0.6F)},
               {{front, belt}, waist * dice.Between(0, 0.7F)}),
         sketch.Cloth()});
  }
  if (dice.Chance(0.1F)) {  // An apron.
    const Joint hem{{front, dice.Between(0, 0.45F)}, build.hips * 0.85F};
    sketch.Paint(kBodyPart, 0.55F, sketch.Cloth(),
                 {Plank({{front + build.lean, -0.8F}, waist * 0.55F}, hem)});
  }
  if (dice.Chance(0.15F)) {  // A strap.
    torso.marks.push_back(
        {Plank({{-waist, -1}, 0.05F}, {{waist, belt}, 0.05F}), sketch.Cloth()});
  }
  if (dice.Chance(0.4F)) {
    sketch
        .Paint(kBodyPart, 0.6F, sketch.Cloth(),
               {Oval({0, belt}, {build.hips, dice.Between(0.04F, 0.09F)}, 0,
                     0.3F)})
        .marks = {{Disc({front, belt}, 0.07F), dice.AnyColour()}};
  }
  if (dice.Chance(0.2F)) {  // A scarf or collar.
    sketch.Paint(kBodyPart, 0.7F, sketch.Cloth(),
                 {Oval({build.lean, -0.97F}, {build.shoulders * 0.85F, 0.14F},
                       dice.Spread(0.3F))});
    if (dice.Chance(0.3F)) {
      const FourJoints end =
          Curl({build.lean - build.shoulders / 2, -1}, -dice.Between(1, 2),
               dice.Spread(0.5F), dice.Between(0.5F, 1.1F),
               {0.07F, 0.08F, 0.09F, 0.1F});
      sketch.Paint(sketch.Add(LimbKind::kLoose, end, -6), -6,
                   sketch.patches.back().colour, Hose(end));
    }
  }
}

void AddSkirt(Sketch& sketch, const Physique& build, float hem) {
  Dice& dice = sketch.dice;
  const float wide = build.hips * 1.05F + hem * dice.Between(0.02F, 0.5F);
  const float swept =
      (dice.Spread(0.25F) - build.turn * dice.Scale(0.02F, 0.4F)) * hem;
  const float top = dice.Between(-0.5F, -0.15F);
  Polygon skirt{{build.hips * 0.85F, top},
                {-build.hips * 0.85F, top},
                {-std::lerp(build.hips, wide, dice.Between(0.4F, 0.8F)),
                 (top + hem) / 2}};
  const float ragged = dice.Chance(0.4F) ? dice.Scale(0.03F, 0.22F) : 0;
  const float sag = dice.Between(0, 0.12F);
  for (int pleat = -4; pleat <= 4; ++pleat) {
    skirt.push_back({swept + wide * pleat / 4,
                     hem - sag * pleat * pleat / 16 + dice.Spread(ragged)});
  }
  skirt.push_back(
      {std::lerp(build.hips, wide, dice.Between(0.4F, 0.8F)), (top + hem) / 2});
  ColourPatch& patch =
      sketch.Paint(kBodyPart, 0.5F,
                   dice.Chance(0.6F) ? build.shirt : sketch.Cloth(), {skirt});
  if (hem < build.ground * 0.8F && dice.Chance(0.2F)) {
    patch.height = -2.5F;
  }  // An open coat.
  if (patch.colour == build.shirt) patch.seam = {{0, top}, build.hips * 0.8F};
  if (dice.Chance(0.35F)) {
    patch.marks = {
        {Plank({{0, hem - 0.15F}, 3}, {{0, hem + 1}, 3}), sketch.Cloth()}};
  }
  for (int fold = dice.Count(-2, 4); fold > 0; --fold) {
    const float x = dice.Between(-0.8F, 0.8F);
    patch.marks.push_back({Plank({{x * build.hips, top}, 0},
                                 {{x * wide, hem}, dice.Scale(0.01F, 0.1F)}),
                           dice.Tone(patch.colour, 0.6F)});
  }
}

void AddThingsBehind(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float back = build.turn > 0 ? -1 : dice.Sign();
  if (dice.Chance(build.bare ? 0.4F : 0.06F)) {
    AddTail(sketch, {back * build.hips * 0.7F, -0.05F},
            back * dice.Between(1.1F, 2.2F), dice.Between(0.3F, 0.55F),
            build.skin);
  }
  if (dice.Chance(0.07F)) {
    const float angle = dice.Between(1.5F, 2.5F);
    const float length = dice.Between(0.8F, 1.7F);
    const Colour colour = sketch.Cloth();
    AddWing(sketch, {-build.shoulders / 2, -0.75F}, -angle, length, -6, colour);
    if (build.turn < 0.6F) {
      AddWing(sketch, {build.shoulders / 2, -0.75F}, angle,
              length * (1 - build.turn / 2), -6, colour);
    }
  } else if (!build.bare && dice.Chance(build.hero ? 0.35F : 0.08F)) {
    AddCape(sketch, build);
  } else if (!build.bare && dice.Chance(0.14F)) {  // A pack, or a pouch.
    sketch.Paint(
        kBodyPart, -0.6F, sketch.Cloth(),
        {Oval({back * build.hips * 1.1F, dice.Between(-0.7F, 0)},
              Vec2{0.25F, 0.35F} * dice.Between(0.5F, 1.3F), 0, 0.5F)});
  }
}

}  // namespace gambol::figures
