#include "support/figures/features.h"
#include "support/figures/limbs.h"
#include "support/figures/trunk.h"

namespace gambol::figures {
namespace {

Colour CoatColour(Dice& dice) {
  return dice.Chance(0.3F) ? dice.SkinColour() * dice.Between(0.5F, 1)
                           : dice.AnyColour();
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
  if (hind) {
    style.radii[0] =
        std::min(girdle.radius * 0.85F, style.radii[0] * dice.Between(1, 1.5F));
  }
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
    if (gait > 0) {
      pose.tilt = std::max(0.0F, -pose.lower) * dice.Between(0.3F, 1.5F);
    }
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

}  // namespace gambol::figures
