#include "support/figures/limbs.h"
#include "support/figures/trunk.h"

namespace gambol::figures {
namespace {

void AddBirdLegs(Sketch& sketch, const Trunk& trunk, bool dinosaur) {
  Dice& dice = sketch.dice;
  LimbStyle style = PlainLimbs(
      dice, dinosaur ? dice.Scale(0.14F, 0.36F) : dice.Scale(0.04F, 0.16F),
      dinosaur ? trunk.coat : sketch.Cloth());
  style.foot = dice.Chance(dinosaur ? 0.25F : 0.6F) ? FootShape::kToes
                                                    : FootShape::kShoe;
  style.end_length = dice.Between(0.25F, 0.7F);
  if (!dinosaur) {
    style.end_radius = std::max(style.end_radius, dice.Between(0, 0.14F));
  }
  style.segments = dice.Chance(0.2F);
  style.cuff = style.segments ? 1 : 0;
  if (dinosaur) style.radii[0] = dice.Between(0.45F, 0.7F);
  if (!dinosaur && dice.Chance(0.5F)) {  // Feathered thighs.
    style.radii[0] = dice.Between(0.2F, 0.4F);
    style.upper = trunk.coat;
    style.sleeve = 0.45F;
  }
  const float apart = dice.Between(0.2F, 0.5F) * dice.Sign();
  const float stride = std::copysign(dice.Scale(0.03F, 0.45F), apart);
  const float crook =
      dinosaur ? dice.Spread(0.6F) : dice.Between(-0.35F, 0.05F);
  for (const float side : {1.0F, -1.0F}) {
    if (side > 0 && dice.Chance(0.25F)) continue;
    LimbPose pose{.root = {side * apart - 0.15F,
                           trunk.rump.at.y / 2 + (dinosaur ? 0.25F : 0.6F)},
                  .upper = side * stride + crook,
                  .lower = side * stride - crook,
                  .height = side > 0   ? -2.0F
                            : dinosaur ? 1
                                       : -1,
                  .side = side > 0 ? Side::kFar : Side::kNear};
    pose.StandOn(trunk.ground - (side > 0 ? dice.Between(0, 0.15F) : 0), style);
    if (side > 0 && trunk.ground > 2 && dice.Chance(0.35F)) {  // Tucked up.
      pose.upper = -dice.Between(0.5F, 1.2F);
      pose.lower = dice.Between(0.2F, 1.5F);
      pose.length *= dice.Between(0.7F, 1);
      pose.tilt = 1;
    }
    AddLeg(sketch, style, pose);
  }
}

void AddTailFeathers(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  if (dice.Chance(0.4F)) {  // The body only tapers.
    const Vec2 point =
        trunk.rump.at - Vec2{dice.Between(1, 1.8F), dice.Between(-0.9F, 0.6F)};
    sketch
        .Paint(kBodyPart, 0, trunk.coat, {Capsule(trunk.rump, {point, 0.08F})})
        .seam = {{}, 1.5F};
    return;
  }
  const float fan = dice.Between(0.05F, 0.7F);
  const FourJoints tail =
      Curl(trunk.rump.at - Vec2{0.6F, 0}, -dice.Between(0.6F, 2.7F),
           dice.Spread(0.7F), dice.Scale(0.6F, 2.2F),
           {0.45F, 0.3F + fan / 3, 0.15F + fan * 0.7F, fan});
  ColourPatch& patch =
      sketch.Paint(sketch.Add(LimbKind::kTail, tail, -1), -0.5F,
                   dice.Chance(0.6F) ? trunk.coat : sketch.Cloth(), Hose(tail));
  Roughen(dice, patch, 0.25F, dice.Count(0, 8));
}

void AddDinosaurParts(Sketch& sketch, const Trunk& trunk, const Face& face) {
  Dice& dice = sketch.dice;
  AddSnout(sketch, face, face.skull.radius * dice.Between(0.7F, 1.6F),
           dice.Between(1.3F, 1.8F));
  if (dice.Chance(0.55F)) {
    AddSnout(sketch, face, face.skull.radius * 1.4F, 0.8F);  // An open jaw.
  }
  if (dice.Chance(0.3F)) dice.OneOf({AddEars, AddHorns})(sketch, face);
  const FourJoints tail =
      Curl(trunk.rump.at - Vec2{0.5F, 0}, -dice.Between(1, 1.8F),
           -dice.Between(-0.1F, 0.9F), dice.Between(1.6F, 4.6F),
           {0.65F, 0.42F, 0.24F, 0.05F});
  sketch
      .Paint(sketch.Add(LimbKind::kTail, tail, -1), 0.1F, trunk.coat,
             Hose(tail))
      .seam = {tail[0].at, 0.8F};
  LimbStyle style = PlainLimbs(dice, dice.Between(0.1F, 0.18F), trunk.coat);
  style.foot = dice.OneOf({FootShape::kToes, FootShape::kStub});
  for (const float side : {1.0F, -1.0F}) {
    AddArm(sketch, style,
           {.root = trunk.chest.at + Vec2{0.3F + side * 0.25F, 0.2F},
            .length = dice.Between(0.6F, 1.1F),
            .upper = dice.Between(0.2F, 1.3F),
            .lower = dice.Between(0.4F, 1.9F),
            .height = -2.5F * side,
            .side = side > 0 ? Side::kFar : Side::kNear});
  }
}

}  // namespace

void SketchBird(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const bool dinosaur = dice.Chance(0.38F);
  const Vec2 half =
      Heading(dice.Between(1.45F, 3.05F)) * dice.Between(0.2F, 0.7F);
  const Trunk trunk{
      .rump = {-half, dice.Between(0.7F, 1)},
      .chest = {half, dice.Between(0.75F, 1)},
      .ground = 0.9F + std::abs(half.y) +
                dice.Scale(dinosaur ? 0.5F : 0.25F, dinosaur ? 2 : 2.8F),
      .turn = dice.Chance(0.72F) ? 1 : dice.Between(0.4F, 0.8F),
      .coat = dice.AnyColour()};
  sketch.SetTurn(trunk.turn);
  PaintTrunk(sketch, trunk);
  if (dinosaur || dice.Chance(0.92F)) AddBirdLegs(sketch, trunk, dinosaur);
  const bool long_neck =
      !dinosaur && dice.Chance(trunk.ground > 2.3F ? 0.8F : 0.25F);
  const float radius = long_neck ? dice.Between(0.25F, 0.55F)
                                 : dice.Scale(dinosaur ? 0.5F : 0.33F, 0.95F);
  const Face face = AddNeckAndSkull(
      sketch, trunk, radius,
      long_neck ? dice.Between(1, 3.8F) : dice.Between(0.2F, 0.8F),
      dice.Between(2, 3.1F), radius * dice.Between(0.5F, 0.9F));
  if (dinosaur) {
    AddDinosaurParts(sketch, trunk, face);
    return;
  }
  const float beak = radius * dice.Between(0.2F, 0.65F);
  sketch.Paint(face.part, 2.05F, sketch.Cloth(),
               Hose(Curl(face.skull.at + Vec2{0.8F, 0.15F} * radius,
                         dice.Between(0.7F, 1.7F), -dice.Between(0, 0.5F),
                         radius * dice.Scale(0.5F, 2.6F),
                         {beak, beak * 0.8F, beak / 2, beak / 10})));
  if (dice.Chance(0.25F)) {  // A crest.
    sketch.Paint(face.part, 1.9F, sketch.Cloth(),
                 {Burst(dice, face.skull.at - Vec2{0, radius},
                        Vec2{0.5F, 0.35F} * radius, 6, 0.8F)});
  }
  AddTailFeathers(sketch, trunk);
  if (dice.Chance(0.2F)) {
    AddWing(sketch, {0.2F, -0.4F}, -dice.Between(2.1F, 3),
            dice.Between(1.5F, 2.8F), 1.3F, dice.Tone(trunk.coat, 0.4F));
  } else if (dice.Chance(0.8F)) {  // A folded wing stays with the body.
    sketch.Paint(kBodyPart, 1.2F, dice.Tone(trunk.coat, 0.5F),
                 {Capsule({half * 0.5F, dice.Between(0.35F, 0.6F)},
                          {-half - Vec2{dice.Between(0.2F, 1), 0}, 0.1F})});
  }
}

}  // namespace gambol::figures
