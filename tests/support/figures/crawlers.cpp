#include "support/figures/crawlers.h"

#include "support/figures/gear.h"

namespace gambol::figures {

LimbStyle JointedLegs(Dice& dice, const Colour& shell) {
  LimbStyle style =
      PlainLimbs(dice, dice.Scale(0.035F, 0.22F),
                 dice.Chance(0.6F) ? shell : shell * dice.Between(0.1F, 0.8F));
  style.foot = dice.Chance(0.72F) ? FootShape::kPoint : FootShape::kShoe;
  if (style.foot == FootShape::kPoint) style.radii[2] *= dice.Between(0.35F, 1);
  style.upper_share = dice.Between(0.35F, 0.55F);
  style.end_length = dice.Between(0.12F, 0.4F);
  style.segments = dice.Chance(0.35F);
  if (dice.Chance(0.25F)) style.end_radius = style.radii[2] * 0.8F;
  style.seamless = false;
  style.haunch = dice.Spread(0.2F);
  if (dice.Chance(0.25F)) {  // Banded.
    style.lower = dice.Tone(shell, 0.8F);
    style.segments = true;
    style.cuff = 1;
    style.end = style.lower;
  }
  return style;
}

Face AddRoundHead(Sketch& sketch, const Joint& neck, const Joint& skull,
                  float turn, const Colour& colour) {
  const Joint nape{Lerp(neck.at, skull.at, 0.3F), neck.radius};
  const Face face{
      .skull = skull,
      .turn = turn,
      .part = sketch.Add(LimbKind::kHead,
                         {neck, Mix(neck, nape, 0.5F), nape, skull}, 1),
      .height = sketch.dice.OneOf({2.0F, -0.3F}),
      .colour = colour};
  sketch.Paint(
      face.part, face.height, colour,
      {Capsule(neck, nape),
       Oval(skull.at,
            {skull.radius * sketch.dice.Between(0.85F, 1.25F), skull.radius},
            sketch.dice.Spread(1))});
  if (turn > 0 || sketch.dice.Chance(0.35F)) AddEyes(sketch, face);
  return face;
}

void SketchInsect(Sketch& sketch) {
  Dice& dice = sketch.dice;
  sketch.SetTurn(dice.Chance(0.65F) ? 1 : 0.6F);
  const Colour shell = dice.AnyColour() * dice.Between(0.2F, 1);
  const bool waisted = dice.Chance(0.55F);
  const Vec2 abdomen{dice.Between(0.9F, 1.5F), dice.Between(0.6F, 1)};
  const Vec2 rear{waisted ? -0.6F - abdomen.x : -0.4F, dice.Spread(0.7F)};
  sketch.Paint(kBodyPart, 0.1F, dice.Chance(0.6F) ? shell : sketch.Cloth(),
               {Oval(rear, abdomen, dice.Spread(0.6F))});
  if (dice.Chance(0.12F)) {
    AddBaggage(sketch, rear - Vec2{0, abdomen.y * 0.8F}, abdomen.x / 2);
  }
  const float thorax = dice.Between(0.35F, 0.6F);
  sketch.Paint(
      kBodyPart, 0, shell,
      {Disc({-0.4F, 0}, thorax * 0.8F), Oval({0.35F, 0}, {0.65F, thorax})});
  sketch.SetSpine({rear, abdomen.y}, {{0.5F, 0}, thorax});
  const float radius = dice.Between(0.45F, 0.95F);
  const Face face =
      AddRoundHead(sketch, {{0.85F, 0}, thorax * 0.6F},
                   {{0.9F + radius * 0.8F, dice.Between(-0.7F, 0.2F)}, radius},
                   dice.OneOf({1.0F, 1.0F, 0.6F}), shell);
  if (dice.Chance(0.85F)) AddAntennae(sketch, face);
  if (dice.Chance(0.4F)) AddMouth(sketch, face);
  if (dice.Chance(0.2F)) {
    AddWing(sketch, {0.2F, -0.3F}, -dice.Between(1.9F, 2.8F), 2, 1,
            sketch.Cloth());
  }

  const LimbStyle style = JointedLegs(dice, shell);
  const int pairs = dice.OneOf({2, 3, 3, 3, 3, 4});
  const float ground = dice.Between(1.2F, 3);
  const float fan = dice.Between(0.2F, 0.9F);
  const float crook = dice.Between(0.1F, 1.4F);
  const float far_shows = dice.OneOf({0.0F, 0.5F, 1.0F, 1.0F, 1.0F});
  const float near_height = dice.Sign();
  const float shift = dice.Sign() * dice.Between(0.2F, 0.4F);
  for (int pair = 0; pair < pairs; ++pair) {
    for (const Side side : {Side::kFar, Side::kNear}) {
      const bool far = side == Side::kFar;
      if (far && !dice.Chance(far_shows)) continue;
      const float ahead = 1 - 2.0F * pair / (pairs - 1) + (far ? shift : 0);
      const float out = ahead > 0.2F ? 1 : -1;
      LimbPose pose{
          .root = {waisted ? ahead * 0.5F + 0.1F : ahead * 0.9F - 0.2F,
                   waisted ? thorax * 0.6F : 0.45F},
          .upper = ahead * fan + out * crook + dice.Spread(0.2F),
          .lower = ahead * fan * 0.6F - out * crook * 0.3F + dice.Spread(0.2F),
          .toward = out,
          .height = far ? -2 : near_height,
          .side = side};
      pose.StandOn(ground - dice.Between(0, 0.2F) -
                       (far ? ground * dice.Between(0, 0.3F) : 0),
                   style);
      AddLeg(sketch, style, pose);
    }
  }
}

}  // namespace gambol::figures
