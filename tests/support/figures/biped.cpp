#include "support/figures/biped.h"

#include "support/figures/features.h"

namespace gambol::figures {
namespace {

Physique ChoosePhysique(Sketch& sketch) {
  Dice& dice = sketch.dice;
  Physique build;
  build.turn = std::array{0.0F, dice.Between(0.3F, 0.7F),
                          1.0F}[dice.Weighted({36, 40, 24})];
  build.chibi = std::clamp(dice.Between(-0.25F, 1.05F), 0.0F, 1.0F);
  build.headless = dice.Chance(0.12F);
  build.sticks = dice.Chance(build.headless ? 0.45F : 0.11F);
  build.bare = dice.Chance(build.headless ? 0.8F : 0.2F);
  build.running = build.turn > 0 && dice.Chance(0.23F);
  const float stout =
      dice.Chance(0.25F) ? dice.Between(1.2F, 1.8F) : dice.Between(0.8F, 1.2F);
  build.hips =
      std::lerp(0.29F, 0.42F, build.chibi) * stout * (1 - 0.25F * build.turn);
  if (build.headless) build.hips = dice.Between(0.4F, 0.9F);
  if (build.sticks && !build.headless && dice.Chance(0.4F)) {
    build.hips = dice.Scale(0.03F, 0.2F);
  }
  build.shoulders = build.hips * dice.Between(0.75F, 1.3F);
  build.ground = build.headless ? dice.Scale(0.33F, 1.3F)
                                : std::lerp(1.6F, 0.75F, build.chibi) *
                                      dice.Between(0.7F, 1.2F);
  build.lean =
      build.turn * (build.running ? dice.Between(0, 0.35F) : dice.Spread(0.2F));
  build.skin = dice.Chance(build.bare ? 0.2F : 0.7F) ? dice.SkinColour()
                                                     : dice.AnyColour();
  build.shirt = build.bare ? build.skin : sketch.Cloth();
  build.trousers = build.bare ? build.skin : sketch.Cloth();
  return build;
}

void AddTorso(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float waist =
      (build.hips + build.shoulders) / 2 * dice.Between(0.75F, 1.25F);
  const float top = build.headless ? -dice.Between(1.1F, 1.7F) : -1.03F;
  const float crotch = build.bare ? 0.22F : 0.14F;
  Polygon torso{{-build.hips, crotch},
                {-waist, -0.45F},
                {build.lean - build.shoulders, top},
                {build.lean + build.shoulders, top},
                {build.lean / 2 + waist, -0.45F},
                {build.hips, crotch}};
  if (dice.Chance(0.8F)) torso = Softened(torso);
  if (dice.Chance(build.headless ? 0.4F : 0.1F)) {
    torso = Oval({build.lean / 2, (top + crotch) / 2},
                 {waist * 1.1F, (crotch - top) / 2}, build.lean);
  }
  ColourPatch& patch = sketch.Paint(kBodyPart, 0, build.shirt, {torso});
  sketch.SetSpine({{0, -0.1F}, build.hips},
                  {{build.lean * 0.8F, top + 0.25F}, build.shoulders});
  if (dice.Chance(0.2F)) Roughen(dice, patch, 0.12F, dice.Count(2, 10));
  const float belt = dice.Between(-0.35F, 0);
  const float front = build.turn * waist * 0.6F;
  if (build.bare) {
    if (dice.Chance(0.5F)) {
      patch.marks = {{Oval({front, -0.3F}, {waist * 0.65F, 0.4F}),
                      dice.Tone(build.skin, 0.7F)}};
    }
    return;
  }
  patch.marks = {{Plank({{0, belt}, 2}, {{0, 1}, 2}), build.trousers}};
  patch.seam = {{0, 0.3F}, dice.Chance(0.7F) ? build.hips * 0.95F : 0};
  if (dice.Chance(0.45F)) {  // An open jacket, a tie or a bib.
    patch.marks.push_back(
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
    patch.marks.push_back(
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

// A skirt, coat or gown down to `hem`.
void AddSkirt(Sketch& sketch, const Physique& build, float hem) {
  Dice& dice = sketch.dice;
  const float wide = build.hips * 1.05F + hem * dice.Between(0.02F, 0.5F);
  const float swept = dice.Spread(0.25F) * hem;
  const float top = dice.Between(-0.5F, -0.15F);
  Polygon skirt{{build.hips * 0.85F, top},
                {-build.hips * 0.85F, top},
                {-std::lerp(build.hips, wide, dice.Between(0.4F, 0.8F)),
                 (top + hem) / 2}};
  const float ragged = dice.Chance(0.4F) ? dice.Between(0, 0.12F) : 0;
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
  } else if (!build.bare && dice.Chance(0.13F)) {  // A cape.
    const float hem = build.ground * dice.Between(0.1F, 0.85F);
    const float blown = -build.turn * dice.Between(0.2F, 1.2F);
    const Joint top{{build.lean, -0.9F}, build.shoulders * 0.9F};
    const Joint bottom{{blown, hem + blown * 0.4F},
                       build.hips * dice.Between(1.2F, 2.2F)};
    const int part =
        build.turn > 0
            ? sketch.Add(LimbKind::kLoose, Sketch::Straight(top, bottom), -6)
            : kBodyPart;
    Roughen(dice, sketch.Paint(part, -6, sketch.Cloth(), {Plank(top, bottom)}),
            0.15F, dice.Count(0, 4));
  } else if (!build.bare && dice.Chance(0.14F)) {  // A pack, or a pouch.
    sketch.Paint(
        kBodyPart, -0.6F, sketch.Cloth(),
        {Oval({back * build.hips * 1.1F, dice.Between(-0.7F, 0)},
              Vec2{0.25F, 0.35F} * dice.Between(0.5F, 1.3F), 0, 0.5F)});
  }
}

}  // namespace

void SketchBiped(Sketch& sketch) {
  Dice& dice = sketch.dice;
  Physique build = ChoosePhysique(sketch);
  sketch.SetTurn(build.turn);
  enum : std::uint8_t { kTrousers, kSkirt, kShoesShow, kGown, kSnowman, kBust };
  const int dress =
      build.headless || build.running
          ? dice.Weighted({5, build.bare ? 0.0F : 1.0F})
          : dice.Weighted({60, build.bare ? 0.0F : 30.0F, 10, 5, 3, 3.5F});
  AddTorso(sketch, build);
  if (dress <= kShoesShow) AddLegs(sketch, build);
  if (dress == kSkirt) {
    AddSkirt(sketch, build, build.ground * dice.Between(0.15F, 0.6F));
  }
  if (dress == kShoesShow) {
    AddSkirt(sketch, build, build.ground - dice.Between(0.12F, 0.3F));
  }
  if (dress == kGown) AddSkirt(sketch, build, build.ground);
  if (dress == kSnowman) {
    const float radius = build.hips * dice.Between(1.2F, 1.8F);
    sketch.Paint(kBodyPart, -0.05F, build.shirt,
                 {Disc({0, radius * 0.55F}, radius)});
    build.ground = radius * 1.55F;
  }
  if (dice.Chance(build.headless ? 0.8F : 0.97F)) {
    AddArms(sketch, build,
            build.headless ? dice.Between(-0.9F, -0.4F) : -0.97F);
  }
  if (dice.Chance(0.03F)) {
    AddArms(sketch, build, -0.6F);
    if (dice.Chance(0.5F)) AddArms(sketch, build, -0.3F);
  }
  AddThingsBehind(sketch, build);

  Face face{.turn = build.turn == 1 && dice.Chance(0.3F) ? 0.7F : build.turn,
            .height = 2,
            .colour = build.skin};
  if (build.headless) {
    face.skull = {sketch.parts[kBodyPart].joints[3].at + Vec2{0, 0.25F},
                  build.shoulders * 0.9F};
    AddEyes(sketch, face);
    AddMouth(sketch, face);
    face.height = -0.2F;
    if (dice.Chance(0.5F)) {
      dice.OneOf({AddEars, AddHorns, AddAntennae, AddHat})(sketch, face);
    }
    return;
  }
  const float radius =
      std::lerp(0.26F, 0.95F, build.chibi * std::sqrt(build.chibi)) *
      dice.Between(0.85F, 1.25F) *
      (dice.Chance(dress == kBust ? 0.5F : 0.08F) ? 1.4F : 1);
  const float neck = dice.Chance(0.12F) ? -radius * dice.Between(0.2F, 0.7F)
                                        : dice.Between(-0.12F, 0.14F);
  face.skull = {
      {build.lean * 1.2F + build.turn * radius * dice.Between(0, 0.3F),
       -1 - neck - radius * 0.92F},
      radius};
  AddPersonHead(
      sketch,
      {{build.lean, -0.93F},
       std::min(build.shoulders, radius) * dice.Between(0.25F, 0.55F)},
      face);
}

}  // namespace gambol::figures
