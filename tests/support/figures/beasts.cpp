#include "support/figures/features.h"
#include "support/figures/limbs.h"

namespace gambol::figures {
namespace {

// The body's radius is about one unit, and its middle is the origin.
struct Trunk {
  Joint rump;
  Joint chest;
  float ground = 0;
  float turn = 1;
  Colour coat;
};

Colour CoatColour(Dice& dice) {
  return dice.Chance(0.3F) ? dice.SkinColour() * dice.Between(0.5F, 1)
                           : dice.AnyColour();
}

void PaintTrunk(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const Vec2 spine = trunk.chest.at - trunk.rump.at;
  Joint waist = Mix(trunk.rump, trunk.chest, 0.45F);
  const float belly = dice.Between(-0.2F, 0.2F);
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
  if (dice.Chance(0.3F))
    Roughen(dice, patch, dice.Scale(0.12F, 0.4F), dice.Count(4, 24));
  if (dice.Chance(0.35F)) {
    patch.marks = {{Capsule({trunk.rump.at + Vec2{0.5F, 1.1F}, 0.5F},
                            {trunk.chest.at + Vec2{0.5F, 0.7F}, 0.7F}),
                    dice.Tone(trunk.coat, 0.8F)}};
  }
}

// A neck `length` long and a bare skull, which it returns.
Face AddNeckAndSkull(Sketch& sketch, const Trunk& trunk, float radius,
                     float length, float angle, float thick) {
  Dice& dice = sketch.dice;
  const Joint base{
      trunk.chest.at + Heading(angle) * (trunk.chest.radius * 0.55F),
      std::min(trunk.chest.radius * 0.8F, thick * dice.Between(1, 1.7F))};
  const Joint nape{base.at + Heading(angle) * length, thick};
  Joint bend = Mix(base, nape, 0.5F);
  bend.at += dice.Offset(length * 0.25F);
  if (length > 1 && thick < 0.3F && dice.Chance(0.4F)) {  // A swan's neck.
    bend.at +=
        Heading(dice.Between(0.5F, 1.6F)) * (length * dice.Between(0.3F, 0.7F));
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

void AddBeastHead(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const bool elephant = dice.Chance(0.1F);
  const bool long_neck = !elephant && dice.Chance(0.33F);
  const float radius =
      long_neck ? dice.Between(0.4F, 0.7F)
                : dice.Scale(elephant ? 0.7F : 0.42F, elephant ? 1.05F : 1.45F);
  const float length =
      long_neck ? dice.Scale(1, 3.2F) : dice.Between(-0.25F, 0.8F);
  const float angle = dice.Chance(long_neck ? 0.8F : 0.5F)
                          ? dice.Between(2.1F, 3)
                          : dice.Between(1.15F, 2.1F);
  const Face face =
      AddNeckAndSkull(sketch, trunk, radius, length, angle,
                      std::min(0.8F, radius * dice.Between(0.55F, 0.9F)));
  if (elephant) {
    AddElephantParts(sketch, face, trunk.ground);
    return;
  }
  const Joint nose =
      AddSnout(sketch, face, radius * dice.Between(0.4F, long_neck ? 2 : 1.4F),
               dice.Between(0.75F, 1.7F));
  if (dice.Chance(0.85F)) AddEars(sketch, face);
  if (dice.Chance(0.28F)) AddHorns(sketch, face);
  if (dice.Chance(0.07F)) AddTusk(sketch, face, nose);
  if (dice.Chance(0.25F)) {  // A mane.
    const Vec2 behind = Heading(angle + kPi / 2) * (radius * 0.55F);
    ColourPatch& mane = sketch.Paint(
        face.part, dice.OneOf({-0.2F, 1.7F}), sketch.Cloth(),
        {long_neck
             ? Capsule({sketch.parts[face.part].joints[0].at + behind * 1.4F,
                        0.35F},
                       {face.skull.at + behind, 0.35F})
             : Disc(face.skull.at - Vec2{radius / 4, 0}, radius * 1.3F)});
    Roughen(dice, mane, 0.25F, 12);
  }
}

// A stout beast, such as a boar, whose head is only the front of its body.
void AddFaceOnTrunk(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const Face face{.skull = {trunk.chest.at + Vec2{dice.Between(0.2F, 0.6F),
                                                  dice.Between(-0.2F, 0.35F)},
                            dice.Between(0.5F, 0.8F)},
                  .turn = dice.Between(0.6F, 1.2F) > 1 ? 1 : 0.7F,
                  .height = 1.5F,
                  .colour = trunk.coat};
  AddEyes(sketch, face);
  const Joint nose =
      AddSnout(sketch, face, dice.Between(0.3F, 1), dice.Between(1, 1.7F));
  if (dice.Chance(0.4F)) AddEars(sketch, face);
  if (dice.Chance(0.3F)) AddTusk(sketch, face, nose);
}

LimbStyle BeastLegs(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const float radius =
      dice.Chance(0.05F)
          ? 0.05F
          : dice.Scale(0.12F, trunk.ground < 1.7F ? 0.36F : 0.44F);
  LimbStyle style = PlainLimbs(
      dice, radius, dice.Chance(0.88F) ? trunk.coat : sketch.Cloth());
  style.radii[0] = std::min(0.7F, radius * dice.Between(1.1F, 2.8F));
  style.foot = static_cast<FootShape>(dice.Weighted({5, 5, 0.3F, 0.5F}));
  style.end_length = radius * dice.Between(0.2F, 1.3F);
  style.segments = dice.Chance(0.05F);
  style.seamless = dice.Chance(0.9F);
  if (dice.Chance(0.4F)) style.end = dice.Tone(trunk.coat, 0.9F);
  if (dice.Chance(0.15F)) style.cuff = dice.Between(0.2F, 1);
  return style;
}

// The near and far legs under one end of the trunk.
void AddLegPair(Sketch& sketch, const Trunk& trunk, LimbStyle style, bool hind,
                int gait, float near_height, bool one_shows) {
  Dice& dice = sketch.dice;
  const Joint& girdle = hind ? trunk.rump : trunk.chest;
  const float crook = hind ? dice.Between(0, 0.4F) : dice.Spread(0.1F);
  if (hind)
    style.radii[0] =
        std::min(girdle.radius * 0.85F, style.radii[0] * dice.Between(1, 1.5F));
  style.upper_share = dice.Between(0.52F, 0.66F);
  const float shift = dice.Sign() * (style.radii[1] * dice.Between(1.1F, 2.8F) +
                                     (1 - trunk.turn) * 0.4F);
  const float stride =
      gait == 0 ? dice.Between(0, 0.1F) : dice.Between(0.1F, 0.4F);
  const float leap = gait == 2 ? dice.Between(-0.4F, 1) * (hind ? -1 : 1) : 0;
  for (const Side side : {Side::kFar, Side::kNear}) {
    const bool far = side == Side::kFar;
    if (far && one_shows) continue;
    const float way = (far ? 1 : -1) * std::copysign(1.0F, shift);
    const float swing =
        way * stride + leap + dice.Spread(0.08F) - (hind ? 0.06F : 0);
    // A hind leg's visible joint is its hock, which points backward.
    LimbPose pose{.root = girdle.at + Vec2{shift * (far ? 0.6F : -0.25F),
                                           girdle.radius * 0.3F},
                  .upper = swing - crook * 0.6F,
                  .lower = swing + crook * 0.7F,
                  .height = far ? -2 : near_height,
                  .side = side};
    const float rise =
        far ? dice.Between(0, 0.12F) + (1 - trunk.turn) * 0.5F : 0;
    pose.StandOn(trunk.ground - rise - (hind ? (1 - trunk.turn) * 0.7F : 0),
                 style);
    if (gait == 2) pose.length = (trunk.ground - pose.root.y) * 0.9F;
    if (gait > 0 && dice.Chance(0.22F)) {  // Lifted and folded.
      pose.upper += hind ? -0.2F : dice.Between(0.3F, 1);
      pose.lower -= dice.Between(0.2F, 1);
    }
    if (gait > 0)
      pose.tilt = std::max(0.0F, -pose.lower) * dice.Between(0.3F, 1.5F);
    AddLeg(sketch, style, pose);
  }
}

void AddSittingLegs(Sketch& sketch, const Trunk& trunk, LimbStyle style) {
  AddLegPair(sketch, trunk, style, /*hind=*/false, 0, 1,
             sketch.dice.Chance(0.25F));
  style.foot = FootShape::kShoe;
  style.radii[0] = trunk.rump.radius * 0.75F;
  style.radii[1] = trunk.rump.radius * 0.5F;
  style.end_length = sketch.dice.Between(0.5F, 1);
  AddLeg(sketch, style,
         {.root = trunk.rump.at,
          .length = 1.3F,
          .upper = 1.2F,
          .lower = -0.6F,
          .height = 1});
}

void AddBirdLegs(Sketch& sketch, const Trunk& trunk, bool dinosaur) {
  Dice& dice = sketch.dice;
  LimbStyle style = PlainLimbs(
      dice, dinosaur ? dice.Between(0.2F, 0.36F) : dice.Scale(0.04F, 0.16F),
      dinosaur ? trunk.coat : sketch.Cloth());
  style.foot = dice.Chance(dinosaur ? 0.25F : 0.6F) ? FootShape::kToes
                                                    : FootShape::kShoe;
  style.end_length = dice.Between(0.25F, 0.7F);
  if (!dinosaur)
    style.end_radius = std::max(style.end_radius, dice.Between(0, 0.14F));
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
    LimbPose pose{.root = {side * apart - 0.15F, dinosaur ? 0.35F : 0.7F},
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
  if (dice.Chance(0.55F))
    AddSnout(sketch, face, face.skull.radius * 1.4F, 0.8F);  // An open jaw.
  if (dice.Chance(0.3F)) dice.OneOf({AddEars, AddHorns})(sketch, face);
  const FourJoints tail =
      Curl(trunk.rump.at - Vec2{0.5F, 0}, -dice.Between(1, 1.8F),
           -dice.Between(-0.1F, 0.7F), dice.Between(1.6F, 3.5F),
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

void SketchQuadruped(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const bool sits = dice.Chance(0.06F);
  Trunk trunk{.ground = 1 + dice.Scale(0.3F, 2.7F),
              .turn = dice.Chance(0.7F) ? 1 : dice.Between(0.15F, 0.85F),
              .coat = CoatColour(dice)};
  sketch.SetTurn(trunk.turn);
  const bool stout = !sits && dice.Chance(0.2F);
  if (stout) trunk.ground = dice.Between(1.25F, 1.7F);
  const float half = dice.Between(0.45F, stout ? 0.9F : 1.7F) *
                     (stout ? 1 : 0.3F + 0.7F * trunk.turn);
  const float slope = dice.Spread(0.3F);
  trunk.rump = {{-half, slope}, dice.Between(0.8F, 1.1F)};
  trunk.chest = {{half, -slope}, dice.Between(0.85F, 1.15F)};
  if (sits) {
    trunk.rump.at = {-0.5F, 0.6F};
    trunk.chest = {{0.45F, -dice.Between(0.3F, 0.9F)}, 0.8F};
    trunk.ground = 1.7F;
  }
  PaintTrunk(sketch, trunk);
  const LimbStyle style = BeastLegs(sketch, trunk);
  const int gait = dice.Weighted({5, 4, 1});  // Standing, walking or leaping.
  const float near_height = dice.Chance(0.82F) ? 1 : -1;
  const bool two_show = trunk.turn == 1 && dice.Chance(0.17F);
  if (sits) {
    AddSittingLegs(sketch, trunk, style);
  } else {
    for (const bool hind : {true, false}) {
      AddLegPair(sketch, trunk, style, hind, gait, near_height,
                 two_show || dice.Chance(0.03F));
    }
  }
  (stout && dice.Chance(0.7F) ? AddFaceOnTrunk : AddBeastHead)(sketch, trunk);
  if (dice.Chance(0.88F)) {
    AddTail(sketch, trunk.rump.at + Vec2{-0.8F, -0.4F} * trunk.rump.radius,
            -dice.Between(0.25F, dice.Chance(0.4F) ? 1.1F : 2.7F), 1,
            trunk.coat);
  }
  if (dice.Chance(stout ? 0.55F : 0.18F)) {  // A hump, shell or saddle.
    ColourPatch& load = sketch.Paint(
        kBodyPart, 1.2F, dice.Chance(0.4F) ? trunk.coat : sketch.Cloth(),
        {Oval({dice.Spread(half / 2), -0.55F},
              {dice.Between(0.5F, half + 0.9F), dice.Between(0.5F, 1.1F)})});
    Roughen(dice, load, 0.3F, dice.Count(-10, 14));
  }
  if (dice.Chance(0.09F)) {  // An udder.
    sketch.Paint(kBodyPart, -0.5F, sketch.Cloth(),
                 {Burst(dice, {0.7F - half, 0.95F}, {0.4F, 0.33F}, 9, 0.5F)});
  }
  if (dice.Chance(0.06F)) {
    AddWing(sketch, trunk.chest.at - Vec2{0.4F, 0.5F}, -dice.Between(2, 3),
            dice.Between(1.5F, 3.2F), 1.3F, sketch.Cloth());
  }
}

void SketchBird(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const bool dinosaur = dice.Chance(0.33F);
  const Vec2 half =
      Heading(dice.Between(1.45F, 2.7F)) * dice.Between(0.2F, 0.7F);
  const Trunk trunk{.rump = {-half, dice.Between(0.7F, 1)},
                    .chest = {half, dice.Between(0.75F, 1)},
                    .ground = 1.1F + dice.Scale(dinosaur ? 0.7F : 0.35F,
                                                dinosaur ? 1.6F : 2.8F),
                    .turn = dice.Chance(0.8F) ? 1 : 0.7F,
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
      long_neck ? dice.Between(1, 2.4F) : dice.Between(0.2F, 0.8F),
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
