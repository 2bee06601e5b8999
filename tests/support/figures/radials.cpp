#include "support/figures/crawlers.h"

namespace gambol::figures {
namespace {

void AddClaws(Sketch& sketch, Vec2 shoulder, const Colour& shell) {
  Dice& dice = sketch.dice;
  LimbStyle style = PlainLimbs(dice, dice.Between(0.1F, 0.2F), shell);
  style.segments = dice.Chance(0.5F);
  const float upper = dice.Between(1.7F, 2.6F);
  const float lower = upper + dice.Between(0.3F, 1.2F);
  const float length = dice.Between(0.6F, 1.4F);
  const float size = dice.Between(0.25F, 0.5F);
  style.end_radius = size;
  style.end_length = size;
  for (const float side : {-1.0F, 1.0F}) {
    const FourJoints arm = AddArm(sketch, style,
                                  {.root = {shoulder.x * side, shoulder.y},
                                   .length = length,
                                   .upper = upper * side,
                                   .lower = lower * side,
                                   .height = -0.5F});
    for (const float jaw : {-1.0F, 1.0F}) {
      sketch
          .Paint(
              static_cast<int>(sketch.parts.size()) - 1, -0.5F, shell,
              Hose(Curl(arm[3].at, lower * side + jaw * 0.8F, -jaw * 0.55F,
                        size * 2.4F,
                        {size * 0.6F, size * 0.55F, size * 0.35F, size / 15})))
          .seam = arm[3];
    }
  }
}

// A crab, or a spider that faces the viewer.
void SketchFromTheFront(Sketch& sketch, const Colour& shell, LimbStyle style) {
  Dice& dice = sketch.dice;
  sketch.SetTurn(0);
  const bool crab = dice.Chance(0.6F);
  const Vec2 radii{dice.Between(0.9F, 1.4F), dice.Between(0.65F, 1)};
  Roughen(dice,
          sketch.Paint(kBodyPart, 0, shell,
                       {Oval({}, radii, 0, dice.Between(0.6F, 1.1F))}),
          0.15F, dice.Count(-8, 8));
  sketch.SetSpine({{0, 0.2F}, radii.y}, {{0, -0.2F}, radii.y});
  const int pairs = dice.OneOf({2, 3, 3, 4, 4, 4});
  const float length = crab ? dice.Between(0.7F, 1.9F) : dice.Between(1.5F, 3);
  const float highest =
      crab ? dice.Between(1.5F, 2.1F) : dice.Between(1.9F, 2.7F);
  const float lowest = dice.Between(0.35F, 1.3F);
  const float crook = dice.Between(0.5F, crab ? 1.2F : 1.7F);
  if (crab) style.foot = FootShape::kPoint;
  for (int pair = 0; pair < pairs; ++pair) {
    const float share = 1.0F * pair / (pairs - 1);
    const Vec2 rim = Heading(std::lerp(1.6F, 0.7F, share));
    const float upper = std::lerp(highest, lowest, share);
    for (const float side : {-1.0F, 1.0F}) {
      AddLeg(
          sketch, style,
          {.root = Vec2{rim.x * radii.x * side, rim.y * radii.y} * 0.85F,
           .length = length * (1 - 0.2F * share) * dice.Between(0.95F, 1.05F),
           .upper = side * (upper + dice.Spread(0.1F)),
           .lower = side * (upper - crook + dice.Spread(0.15F)),
           .toward = side,
           .height = -1});
    }
  }
  Face face{.skull = {{0, 0}, radii.y}, .colour = shell};
  AddMouth(sketch, face);
  if (crab) AddClaws(sketch, {radii.x * 0.7F, -radii.y / 2}, shell);
  if (crab && dice.Chance(0.6F)) {  // Eyes on stalks.
    face.skull.at.y = -radii.y - dice.Between(0.1F, 0.5F);
    for (const float x : {-0.35F, 0.35F}) {
      sketch.Paint(kBodyPart, -0.2F, shell,
                   {Capsule({{x, 0}, 0.08F}, {{x, face.skull.at.y}, 0.13F})});
    }
  } else if (!crab && dice.Chance(0.6F)) {
    sketch.Paint(kBodyPart, -3, dice.Tone(shell, 0.3F),
                 {Disc({dice.Spread(0.8F), -0.9F}, dice.Between(0.8F, 1.3F))});
  }
  AddEyes(sketch, face);
}

// The short, thick pair before a spider's head, which are not legs.
void AddPalps(Sketch& sketch, const Face& face) {
  const float length = sketch.dice.Between(0.4F, 1.1F);
  const float thick = sketch.dice.Between(0.07F, 0.17F);
  for (const float side : {-1.0F, 1.0F}) {
    sketch.Paint(
        face.part, -0.4F, face.colour,
        Hose(Curl(On(face, side * 0.5F, -0.6F), kPi - side * 0.6F, side * 0.4F,
                  length, {thick, thick, thick, thick / 2})));
  }
}

// The feelers, tail or wings that go with so many pairs of legs.
void AddTrimmings(Sketch& sketch, const Face& face, int pairs, float fan,
                  const Colour& shell) {
  Dice& dice = sketch.dice;
  if (dice.Chance(pairs < 4 ? 0.65F : 0.4F)) AddAntennae(sketch, face);
  if (pairs == 2) {
    AddTail(sketch, sketch.parts[kBodyPart].joints[0].at + Vec2{0, 0.6F},
            dice.Spread(0.9F), 1, shell);
  }
  if (pairs == 4 && dice.Chance(0.5F)) AddPalps(sketch, face);
  if (pairs == 3 && dice.Chance(0.15F)) {
    for (const float side : {-1.0F, 1.0F}) {
      AddWing(sketch, {side * 0.3F, 0}, side * fan, 2.2F, 1, sketch.palette[0]);
    }
  }
}

void SketchFromAbove(Sketch& sketch, const Colour& shell, LimbStyle style) {
  Dice& dice = sketch.dice;
  sketch.view = View::kTop;
  sketch.facing = Facing::kNone;
  const int pairs = dice.OneOf({2, 2, 3, 3, 3, 3, 3, 4, 4, 4});
  const bool beetle = pairs < 4 && dice.Chance(pairs == 2 ? 0.35F : 0.7F);
  if (pairs == 2 && dice.Chance(0.6F)) {  // A lizard's or frog's toes.
    style.foot = FootShape::kToes;
    style.end_radius = dice.Between(0.12F, 0.22F);
  }
  const Vec2 thorax =
      beetle ? Vec2{dice.Between(0.6F, 1.35F), dice.Between(1.2F, 1.5F)}
             : Vec2{dice.Between(0.4F, 0.7F), 0.7F};
  ColourPatch& back =
      sketch.Paint(kBodyPart, 0, dice.Chance(0.6F) ? shell : sketch.Cloth(),
                   {Oval({}, thorax, 0, dice.Between(0.65F, 1.05F))});
  if (beetle) {
    back.marks = {{Plank({{0, -2}, 0.03F}, {{0, 2}, 0.03F}), shell * 0.3F}};
  }
  for (int spot = dice.Count(-8, 8); spot > 0; --spot) {
    back.marks.push_back(
        {Disc(dice.Offset(1.5F), dice.Between(0.1F, 0.28F)), shell * 0.2F});
  }
  const Vec2 abdomen{dice.Between(0.45F, pairs == 4 ? 1.1F : 0.8F),
                     dice.Between(0.8F, pairs == 4 ? 1.2F : 1.6F)};
  if (!beetle) {
    sketch.Paint(kBodyPart, 0.1F, back.colour,
                 {Oval({0, abdomen.y + 0.4F}, abdomen)});
  }
  sketch.SetSpine({{0, beetle ? 0.5F : 1.3F}, abdomen.x},
                  {{0, -0.4F}, thorax.x});
  const float length =
      beetle ? dice.Scale(0.55F, 2)
             : dice.Between(pairs == 2 ? 0.8F : 1.6F, pairs == 2 ? 2 : 3.4F);
  const float fan = dice.Between(0.5F, 1);
  const float crook = dice.Between(0.3F, 1.5F);
  const float spacing = dice.Between(0.4F, 0.9F);
  const float forward = dice.Between(-0.05F, 0.3F);
  for (int pair = 0; pair < pairs; ++pair) {
    const float ahead = 1 - 2.0F * pair / (pairs - 1);
    const Vec2 rim = Heading(kPi / 2 + ahead * spacing + forward);
    const float upper = kPi / 2 + ahead * fan * 0.8F + dice.Spread(0.2F);
    const float lower =
        upper + crook * (ahead > 0.1F ? 1 : -1) * dice.Between(0.5F, 1);
    for (const float side : {-1.0F, 1.0F}) {
      AddLeg(sketch, style,
             {.root = Vec2{rim.x * thorax.x * side, rim.y * thorax.y} * 0.85F,
              .length = length * dice.Between(0.92F, 1.08F),
              .upper = side * (upper + dice.Spread(0.15F)),
              .lower = side * (lower + dice.Spread(0.2F)),
              .toward = side,
              .tilt = -ahead,
              .height = -1});
    }
  }
  const float radius = dice.Between(0.3F, 0.65F);
  if (beetle && dice.Chance(0.5F)) {  // The shield behind its head.
    sketch.Paint(kBodyPart, 2.5F,
                 dice.Chance(0.5F) ? shell * 0.3F : back.colour,
                 {Oval({0, 0.25F - thorax.y}, {thorax.x * 0.7F, 0.35F})});
  }
  const Face face = AddRoundHead(
      sketch, {{0, 0.1F - thorax.y}, radius * 0.6F},
      {{0, -thorax.y - radius * dice.Between(beetle ? -0.45F : 0, 0.55F)},
       radius},
      0, shell);
  AddTrimmings(sketch, face, pairs, fan, shell);
  if (dice.Chance(0.55F)) sketch.Rotate(dice.Between(-kPi, kPi));
}

}  // namespace

void SketchRadial(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const Colour shell = dice.AnyColour() * dice.Between(0.3F, 1);
  const LimbStyle style = JointedLegs(dice, shell);
  if (dice.Chance(0.32F)) {
    SketchFromTheFront(sketch, shell, style);
  } else {
    SketchFromAbove(sketch, shell, style);
  }
}

}  // namespace gambol::figures
