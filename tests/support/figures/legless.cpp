#include "support/figures/features.h"
#include "support/figures/limbs.h"

namespace gambol::figures {
namespace {

void SketchFish(Sketch& sketch, const Colour& colour) {
  Dice& dice = sketch.dice;
  const float half = dice.Scale(0.95F, 2.8F);
  const Joint stem{{-half, dice.Chance(0.2F) ? -dice.Between(0.6F, 1.6F)
                                             : dice.Spread(0.7F)},
                   dice.Between(0.15F, 0.35F)};
  const Joint nose{{half * 0.9F, dice.Spread(0.3F)}, dice.Between(0.1F, 0.5F)};
  ColourPatch& body =
      sketch.Paint(kBodyPart, 0, colour,
                   {Oval({half * 0.1F, 0}, {half * 0.85F, 1}),
                    Capsule({{}, 0.8F}, stem), Capsule({{}, 0.85F}, nose)});
  if (dice.Chance(0.4F)) {
    body.marks = {{Oval({0.3F, 0.9F}, {half, 0.6F}), dice.Tone(colour, 0.8F)}};
  }
  sketch.parts[kBodyPart].joints = {{stem,
                                     {{-half * 0.4F, stem.at.y * 0.3F}, 0.8F},
                                     {{half * 0.15F, 0}, 1},
                                     {{half * 0.65F, 0}, 0.65F}}};
  const Colour fins =
      dice.Chance(0.7F) ? dice.Tone(colour, 0.4F) : sketch.Cloth();
  const Vec2 end = stem.at + Vec2{-dice.Between(0.4F, 1.3F), stem.at.y * 0.7F};
  const float spread = dice.Between(0.5F, 1.2F);
  const Polygon fork{stem.at + Vec2{0.4F, 0}, end - Vec2{0, spread},
                     Lerp(end, stem.at, dice.Between(-0.2F, 0.6F)),
                     end + Vec2{0, spread}};
  sketch.Paint(sketch.Add(LimbKind::kTail,
                          Sketch::Straight(stem, {end, spread * 0.8F}), -1),
               -1, fins, {fork, Softened(fork), Disc(stem.at, stem.radius)});
  for (int fin = dice.Count(1, 4); fin > 0; --fin) {
    const float level = std::array{-0.8F, 0.8F, 0.25F, 0.7F}[fin - 1];
    AddWing(sketch, {dice.Spread(half * 0.6F), level},
            level < 0 ? -dice.Between(2, 2.8F) : -dice.Between(0.3F, 1.2F),
            dice.Between(0.5F, 1 + half / 4), fin == 3 ? 1 : -1, fins);
  }
  const Face face{.skull = {{half * 0.85F - 0.6F, -0.1F}, 0.75F},
                  .turn = 1,
                  .colour = colour};
  AddEyes(sketch, face);
  AddMouth(sketch, face);
  // It may be leaping, or flicking its tail up.
  const float arch = dice.Spread(0.7F) / half;
  sketch.ForEachPoint(
      [&](Vec2& point) { point.y += arch * point.x * point.x; });
  sketch.Rotate(dice.Spread(0.5F));
}

// A snake, worm or snail, which may rear up out of its coils.
void SketchSnake(Sketch& sketch, const Colour& colour) {
  Dice& dice = sketch.dice;
  const float thick = dice.Scale(0.22F, 0.7F);
  const bool rears = dice.Chance(0.65F);
  const bool snail = dice.Chance(0.2F);
  const float wave = dice.Between(0, snail ? 0.15F : 1.2F);
  const float phase = dice.Between(0, 2 * kPi);
  constexpr int kLinks = 13;
  std::vector<Joint> spine;
  Vec2 at;
  for (int link = 0; link < kLinks; ++link) {
    spine.push_back({at, thick * std::min(1.0F, 0.2F + link * 0.22F)});
    const float rise = rears ? SmoothStep(6, 10, link) : 0;
    at += Heading(kPi / 2 + rise * 1.6F +
                  wave * (1 - rise / 2) * std::sin(phase + link * 0.95F)) *
          0.45F;
  }
  sketch.Paint(kBodyPart, 0, colour, Chain(spine));
  sketch.parts[kBodyPart].joints = {spine[0], spine[4], spine[8], spine[11]};
  if (rears && !snail && dice.Chance(0.4F)) {
    for (int coil = dice.Count(1, 3); coil > 0; --coil) {
      const Vec2 middle = spine[6].at + Vec2{0, thick * (1.3F * coil - 1.8F)};
      const Vec2 half{0.5F + 0.3F * coil, dice.Spread(0.2F)};
      sketch.Paint(kBodyPart, 0.2F, colour,
                   {Capsule({middle - half, thick}, {middle + half, thick})});
    }
  } else if (snail) {
    sketch.Paint(
        kBodyPart, 0.2F, sketch.Cloth(),
        {Oval(spine[4].at - Vec2{0, 1.1F},
              Vec2{1, dice.Between(0.8F, 1.1F)} * dice.Between(1.2F, 1.9F))});
  }
  const float radius = thick * dice.Between(1.05F, 2.1F);
  Face face{.skull = {spine[12].at + Vec2{radius * 0.3F, 0}, radius},
            .turn = dice.OneOf({1.0F, 0.6F}),
            .height = 1,
            .colour = colour};
  face.part = sketch.Add(LimbKind::kHead,
                         {spine[11], Mix(spine[11], spine[12], 0.3F),
                          Mix(spine[11], spine[12], 0.6F), face.skull},
                         1);
  sketch
      .Paint(face.part, 1, colour,
             {Oval(face.skull.at, {radius * 1.25F, radius})})
      .seam = spine[11];
  AddEyes(sketch, face);
  AddMouth(sketch, face);
  if (dice.Chance(snail ? 0.9F : 0.1F)) AddAntennae(sketch, face);
  if (dice.Chance(0.4F)) {  // A tongue.
    sketch.Paint(face.part, 0.9F, sketch.Cloth(),
                 Hose(Curl(face.skull.at + Vec2{radius, radius / 3}, 1.3F,
                           dice.Spread(0.5F), radius * 1.3F,
                           {0.06F, 0.05F, 0.05F, 0.07F})));
  }
}

// A slime, ghost or floating head.
void SketchBlob(Sketch& sketch, const Colour& colour) {
  Dice& dice = sketch.dice;
  const float turn = dice.OneOf({0.0F, 0.0F, 0.5F, 0.7F, 1.0F});
  sketch.SetTurn(turn);
  const float tall = dice.Scale(0.6F, 1.6F);
  const float base = dice.Between(0.6F, 1.4F);
  const float ragged = dice.Chance(0.5F) ? dice.Between(0.1F, 0.45F) : 0;
  Polygon blob{{1, 0},
               {0.8F, -tall * 0.8F},
               {dice.Spread(0.5F), -tall * dice.Between(1, 1.5F)},
               {-0.8F, -tall * 0.8F},
               {-1, 0}};
  const int points = dice.Count(2, 5) * 2;
  for (int point = 0; point <= points; ++point) {
    blob.push_back({base * (2.0F * point / points - 1) - turn * ragged,
                    tall * 0.8F + ragged * (point % 2 == 0 ? 1 : -1) *
                                      dice.Between(0.3F, 1)});
  }
  ColourPatch& body = sketch.Paint(
      kBodyPart, 0, colour,
      {dice.Chance(0.8F) ? Softened(blob)
                         : Oval({}, {1, tall}, 0, dice.Between(0.3F, 1))});
  Roughen(dice, body, 0.2F, dice.Count(-8, 8));
  sketch.SetSpine({{0, tall * 0.45F}, std::min(base, tall)},
                  {{0, -tall * 0.45F}, std::min(0.8F, tall)});
  Face face{.skull = {{0, -tall * dice.Between(0, 0.4F)}, 0.85F},
            .turn = turn,
            .colour = colour};
  AddEyes(sketch, face);
  AddMouth(sketch, face);
  if (dice.Chance(0.15F)) {
    AddTail(sketch, {-0.3F, tall * 0.5F}, -dice.Between(0.3F, 1.3F), 0.8F,
            colour);
  }
  const int limbs = dice.Weighted({5, 3.5F, 1.5F});  // None, arms or wings.
  const LimbStyle style = PlainLimbs(dice, dice.Scale(0.06F, 0.22F), colour);
  const float angle = dice.Between(0.7F, 2.3F);
  const float length = dice.Between(0.4F, 0.9F);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 root{side * 0.8F, -0.1F};
    if (limbs == 1) {
      AddArm(sketch, style,
             {.root = root,
              .length = length,
              .upper = side * angle,
              .lower = side * (angle + dice.Spread(1)),
              .height = -side});
    }
    if (limbs == 2) {
      AddWing(sketch, root, side * (1.3F + angle / 2), length * 2.6F, -1,
              sketch.palette[0]);
    }
  }
  face.skull.at.y = 0.7F - tall;
  face.height = -0.2F;
  if (dice.Chance(0.3F)) {
    dice.OneOf({AddEars, AddHorns, AddAntennae, AddHat})(sketch, face);
  }
}

}  // namespace

void SketchLegless(Sketch& sketch) {
  sketch.dice.OneOf({SketchFish, SketchSnake, SketchBlob, SketchBlob})(
      sketch, sketch.dice.AnyColour());
}

}  // namespace gambol::figures
