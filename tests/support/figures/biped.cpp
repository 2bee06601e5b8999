#include "support/figures/biped.h"

#include "support/figures/features.h"
#include "support/figures/gear.h"

namespace gambol::figures {
namespace {

void ChooseProportions(Dice& dice, Physique& build) {
  const float stout =
      dice.Chance(0.25F) ? dice.Between(1.2F, 2) : dice.Between(0.75F, 1.2F);
  build.hips =
      std::lerp(0.28F, 0.42F, build.chibi) * stout * (1 - 0.25F * build.turn);
  if (build.headless) build.hips = dice.Between(0.4F, 0.95F);
  if (build.sticks && !build.headless && dice.Chance(0.4F)) {
    build.hips = dice.Scale(0.03F, 0.2F);
  }
  build.shoulders = build.hips *
                    dice.Between(build.headless ? 0.45F : 0.75F, 1.3F) *
                    (build.hero ? 1.15F : 1);
  if (dice.Chance(build.hero ? 0.6F : 0.12F)) {
    build.bulk = dice.Between(1.1F, 1.5F);
  }
  build.ground = build.headless ? dice.Scale(0.32F, 1.3F)
                                : std::lerp(1.7F, 0.75F, build.chibi) *
                                      dice.Between(0.68F, 1.2F);
  if (dice.Chance(0.08F + 0.15F * build.chibi) && !build.running &&
      !build.headless) {
    build.ground *= 0.62F;
  }
  build.lean = build.turn * (build.running ? dice.Between(-0.1F, 0.45F)
                                           : dice.Spread(0.25F));
}

Physique ChoosePhysique(Sketch& sketch) {
  Dice& dice = sketch.dice;
  enum : std::uint8_t { kPlain, kHero, kRobot, kHeadless };
  const int sort = dice.Weighted({49, 28, 8, 15});
  Physique build{.headless = sort == kHeadless,
                 .hero = sort == kHero,
                 .robot = sort == kRobot};
  build.turn = std::array{0.0F, dice.Between(0.25F, 0.75F),
                          1.0F}[build.hero ? dice.Weighted({20, 68, 12})
                                           : dice.Weighted({33, 45, 22})];
  build.chibi = std::clamp(dice.Between(-0.25F, 1.05F), 0.0F, 1.0F);
  build.sticks = !build.hero && dice.Chance(build.headless ? 0.45F : 0.13F);
  build.bare = dice.Chance(build.headless ? 0.8F : build.hero ? 0.1F : 0.2F);
  build.running = build.turn > 0 && dice.Chance(build.hero ? 0.12F : 0.27F);
  build.crouching = !build.running && dice.Chance(build.hero ? 0.3F : 0.08F);
  ChooseProportions(dice, build);
  build.skin = dice.Chance(build.bare || build.robot ? 0.2F : 0.7F)
                   ? dice.SkinColour()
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
  if (dice.Chance(build.headless || build.robot ? 0.6F : 0.14F)) {
    torso = Oval({build.lean / 2, (top + crotch) / 2},
                 {waist * 1.1F, (crotch - top) / 2}, build.lean,
                 dice.Chance(0.4F) ? dice.Between(0.1F, 0.5F) : 1);
  }
  ColourPatch& patch = sketch.Paint(kBodyPart, 0, build.shirt, {torso});
  sketch.SetSpine({{0, -0.1F}, build.hips},
                  {{build.lean * 0.8F, top + 0.25F}, build.shoulders});
  if (dice.Chance(0.2F)) Roughen(dice, patch, 0.12F, dice.Count(2, 10));
  if (build.bare) {
    if (dice.Chance(0.5F)) {
      patch.marks = {
          {Oval({build.turn * waist * 0.6F, -0.3F}, {waist * 0.65F, 0.4F}),
           dice.Tone(build.skin, 0.7F)}};
    }
    return;
  }
  AddTrimmings(sketch, build, waist);
}

// A mermaid's or serpent's tail, or the wisp that a ghost ends in.
void AddTailForLegs(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float hips = build.hips;
  const float back = build.turn > 0 ? -1 : dice.Sign();
  const FourJoints coil =
      Curl({}, -back * dice.Between(0, 0.6F), back * dice.Between(0.4F, 1.3F),
           dice.Between(1.2F, 3), {hips, hips * 0.85F, hips * 0.55F, hips / 5});
  const Colour colour = dice.Chance(0.5F) ? build.shirt : sketch.Cloth();
  sketch.Paint(kBodyPart, 0.1F, colour, {Capsule(coil[0], coil[1])}).seam =
      coil[0];
  const FourJoints tail{coil[1], Mix(coil[1], coil[2], 0.6F),
                        Mix(coil[2], coil[3], 0.3F), coil[3]};
  ColourPatch& patch = sketch.Paint(sketch.Add(LimbKind::kTail, tail, 0), 0.1F,
                                    colour, Hose(tail));
  patch.seam = {coil[1].at, hips * 1.2F};
  if (dice.Chance(0.4F)) {
    patch.shapes.push_back(
        Burst(dice, coil[3].at, {hips * 0.6F, hips * 0.6F}, 3, 1.5F));
  }
}

enum Dress : std::uint8_t {
  kTrousers,
  kSkirt,
  kShoesShow,
  kGown,
  kSnowman,
  kBust,
  kSerpent
};

// Everything below the waist. Sets the ground to suit.
void AddLowerHalf(Sketch& sketch, Physique& build, int dress) {
  Dice& dice = sketch.dice;
  if (dress <= kShoesShow) AddLegs(sketch, build);
  if (dress == kSkirt) {
    AddSkirt(sketch, build, build.ground * dice.Between(0.15F, 0.7F));
  }
  if (dress == kShoesShow) {
    AddSkirt(sketch, build, build.ground - dice.Between(0.1F, 0.3F));
  }
  if (dress == kGown) AddSkirt(sketch, build, build.ground);
  if (dress == kSerpent) AddTailForLegs(sketch, build);
  if (dress == kSnowman) {
    const float radius = build.hips * dice.Between(1.2F, 1.8F);
    sketch.Paint(kBodyPart, -0.05F, build.shirt,
                 {Disc({0, radius * 0.55F}, radius)});
    build.ground = radius * 1.55F;
    build.sticks = dice.Chance(0.6F);
  }
  sketch.ground = build.ground;
}

}  // namespace

void SketchBiped(Sketch& sketch) {
  Dice& dice = sketch.dice;
  Physique build = ChoosePhysique(sketch);
  sketch.SetTurn(build.turn);
  const float clothed = build.bare || build.robot ? 0 : 1;
  const int dress = build.headless || build.running
                        ? dice.Weighted({4, clothed})
                        : dice.Weighted({58, 28 * clothed, 9, 8, 2.5F, 3, 3});
  AddTorso(sketch, build);
  AddLowerHalf(sketch, build, dress);
  if (dice.Chance(build.headless ? 0.8F : 0.97F)) {
    AddArms(sketch, build,
            build.headless ? dice.Between(-0.9F, -0.4F) : -0.97F);
  }
  if (dice.Chance(0.03F)) {
    AddArms(sketch, build, -0.6F);
    if (dice.Chance(0.5F)) AddArms(sketch, build, -0.3F);
  }
  AddThingsBehind(sketch, build);

  // A head is seldom turned just as far as its body.
  Face face{.turn = build.turn > 0 && dice.Chance(0.4F)
                        ? std::min(1.0F, dice.Between(0.25F, 1.15F))
                        : build.turn,
            .height = 2,
            .colour = build.skin};
  if (build.headless) {
    const Joint chest = sketch.parts[kBodyPart].joints[3];
    face.skull = {chest.at + Vec2{0, dice.Between(0.1F, 0.6F)},
                  std::max(build.shoulders, build.hips * 0.7F) * 0.9F};
    AddEyes(sketch, face);
    AddMouth(sketch, face);
    face.height = -0.2F;
    face.skull.at = chest.at + Vec2{0, 0.25F};
    if (dice.Chance(0.5F)) {
      dice.OneOf({AddEars, AddHorns, AddAntennae, AddHat, AddHeaddress})(sketch,
                                                                         face);
    }
    return;
  }
  const float radius =
      std::lerp(0.24F, 0.95F, build.chibi * std::sqrt(build.chibi)) *
      dice.Between(0.85F, 1.25F) *
      (dice.Chance(dress == kBust ? 0.6F : 0.08F) ? 1.4F : 1);
  const float neck = dice.Chance(0.12F)
                         ? -radius * dice.Between(0.2F, 0.7F)
                         : dice.Between(build.hero ? -0.3F : -0.12F, 0.14F);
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
