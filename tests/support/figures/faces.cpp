#include "support/figures/features.h"

namespace gambol::figures {
namespace {

Colour Ink(Dice& dice) { return dice.AnyColour() * dice.Between(0, 0.3F); }

// What a figure's two eyes have in common.
struct EyeStyle {
  Vec2 radii;
  float roundness = 1;
  bool whites = false;
  bool lashes = false;
  Colour iris;
  float iris_share = 1;  // Of the eye's width.
  Vec2 gaze;
};

void AddEye(Sketch& sketch, const Face& face, const EyeStyle& style, Vec2 at) {
  const Vec2 radii = style.radii;
  const Polygon whole = Oval(at, radii, 0, style.roundness);
  if (style.whites) {
    sketch.Paint(face.part, face.height + 0.1F, Colour::all(250), {whole}).eye =
        true;
  }
  const Vec2 middle = style.whites ? at + style.gaze : at;
  ColourPatch& iris = sketch.Paint(
      face.part, face.height + 0.11F, style.iris,
      {style.whites ? Oval(middle, radii * style.iris_share) : whole});
  iris.plain = iris.eye = true;
  if (style.whites) {
    iris.marks = {{Oval(middle, radii * style.iris_share / 2), style.iris / 4}};
  }
  if (style.iris_share > 0.6F) {
    iris.marks.push_back(
        {Disc(at - radii * 0.25F, radii.x / 4), Colour::all(255)});
  }
  if (!style.lashes) return;
  ColourPatch& lid = sketch.Paint(
      face.part, face.height + 0.12F, Colour::all(25),
      {Oval(at - Vec2{0, radii.y * 0.8F}, {radii.x * 1.25F, radii.y * 0.28F})});
  lid.plain = lid.eye = true;
}

}  // namespace

void AddEyes(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  if (dice.Chance(0.06F)) return;
  const float size = face.skull.radius * dice.Scale(0.07F, 0.28F);
  const EyeStyle style{
      .radii = {size, size * dice.Scale(0.5F, 1.8F)},
      .roundness = dice.Chance(0.25F) ? dice.Between(0.3F, 1.4F) : 1,
      .whites = size > 0.1F * face.skull.radius && dice.Chance(0.6F),
      .lashes = dice.Chance(0.25F),
      .iris = dice.Chance(0.72F) ? Ink(dice) : dice.AnyColour(),
      .iris_share = dice.Between(0.35F, 0.85F),
      .gaze = (Vec2{face.turn * 0.35F, 0} + dice.Offset(0.2F)) * size};
  const float apart = dice.Between(0.3F, 0.55F);
  const float forward = dice.Between(0.35F, 0.7F);
  const float level = dice.Between(-0.3F, 0.3F);
  const bool brows = dice.Chance(0.4F);
  for (const float side : {-1.0F, 1.0F}) {
    if (side > 0 && face.turn == 1) continue;
    const Vec2 at = On(face, Across(face, side, apart, forward), level);
    AddEye(sketch, face, style, at);
    if (!brows) continue;
    const Vec2 brow = at - Vec2{0, style.radii.y + size * 0.7F};
    sketch
        .Paint(
            face.part, face.height + 0.11F, style.iris / 2,
            {Oval(brow, {size * 1.3F, size * 0.3F}, side * dice.Spread(0.6F))})
        .plain = true;
  }
}

void AddMouth(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  if (dice.Chance(0.2F)) return;
  const float wide = dice.Scale(0.1F, 0.45F) * (1 - 0.4F * face.turn);
  const float x = 0.65F * face.turn;
  const float y = dice.Between(0.4F, 0.6F);
  const float open = dice.Scale(0.06F, 0.3F);
  sketch
      .Paint(face.part, face.height + 0.16F, Ink(dice) + Colour(50, 0, 0),
             {{On(face, x - wide, y - 0.06F), On(face, x, y),
               On(face, x + wide, y - 0.06F), On(face, x + wide / 2, y + open),
               On(face, x - wide / 2, y + open)}})
      .plain = true;
}

void AddEars(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  enum : std::uint8_t { kPointed, kRound, kLong, kFloppy };
  const int sort = dice.Weighted({4, 3, 1.5F, 2});
  const float length = radius * std::array{0.8F, 0.35F, 1.7F, 1.2F}[sort] *
                       dice.Between(0.7F, 1.3F);
  const float thick = radius * dice.Between(0.2F, 0.4F);
  const float lean = dice.Between(0, 0.9F);
  const Colour colour =
      dice.Chance(0.5F) ? face.colour : dice.Tone(face.colour, 0.6F);
  for (const float side : {-1.0F, 1.0F}) {
    const bool far = side > 0 && face.turn > 0.5F;
    if (far && (sort == kFloppy || dice.Chance(0.3F))) continue;
    const Vec2 root = On(face, Across(face, side, 0.7F, -0.25F), -0.68F);
    const float out = side * (1 - face.turn) - 0.6F * face.turn;
    const FourJoints ear =
        sort == kFloppy
            ? Curl(root, out * 0.7F, -out * 0.3F, length,
                   {thick * 0.7F, thick, thick * 1.2F, thick * 0.8F})
            : Curl(root, kPi - out * lean, dice.Spread(0.2F), length,
                   {thick, thick, thick * (sort == kPointed ? 0.55F : 1),
                    thick * (sort == kRound ? 0.9F : 0.15F)});
    const float height = face.height + (sort == kFloppy ? 0.3F : -0.05F);
    // Short ears are stiff, and so belong to the head.
    const int part =
        sort >= kLong ? sketch.Add(LimbKind::kLoose, ear, height) : face.part;
    ColourPatch& patch = sketch.Paint(part, height, colour, Hose(ear));
    if (lean > 0.4F && sort != kFloppy) {
      patch.marks = {{Capsule({ear[1].at, thick / 2}, {ear[2].at, thick / 3}),
                      dice.Tone(colour, 0.7F)}};
    }
  }
}

void AddHorns(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  // On a figure that is all face, antlers would be arms.
  const bool antlers = face.part != kBodyPart && dice.Chance(0.35F);
  const float length =
      radius * (antlers ? dice.Between(1.5F, 4.2F) : dice.Scale(0.5F, 2.2F));
  const float thick = radius * (antlers ? 0.12F : dice.Between(0.12F, 0.3F));
  const float lean = dice.Between(0.2F, 1.5F);
  const float curl =
      dice.Chance(0.25F) ? -dice.Between(0.3F, 1.4F) : lean * 0.5F;
  const Colour colour = sketch.Cloth();
  for (const float side : {-1.0F, 1.0F}) {
    const float out = side * (1 - 0.6F * face.turn) - 0.3F * face.turn;
    const FourJoints horn = Curl(
        On(face, Across(face, side, 0.6F, 0), -0.7F), kPi - out * lean,
        out * curl, length, {thick, thick * 0.8F, thick * 0.6F, thick / 4});
    ColourPatch& patch =
        sketch.Paint(face.part, face.height - 0.06F, colour, Hose(horn));
    for (int tine = 0; antlers && tine < 4; ++tine) {
      const Joint fork =
          Mix(horn[1], horn[2 + tine % 2], dice.Between(0, 0.9F));
      patch.shapes.push_back(Capsule(
          fork, {fork.at + Heading(kPi + dice.Spread(2)) * length * 0.35F,
                 thick / 3}));
    }
  }
}

void AddAntennae(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const float length = radius * dice.Scale(0.7F, 6);
  const float thick = radius * dice.Scale(0.04F, 0.12F);
  const float knob =
      dice.Chance(0.5F) ? thick * dice.Between(1.5F, 3) : thick / 2;
  const float lean = dice.Between(0.1F, 0.8F);
  const float curl = dice.Between(-0.4F, 1);
  const float forward = dice.Between(0, 1.3F);
  for (const float side : {-1.0F, 1.0F}) {
    const float out = side * (1 - 0.5F * face.turn);
    const FourJoints feeler =
        Curl(On(face, Across(face, side, 0.4F, 0.3F), -0.75F),
             kPi - out * lean - forward * face.turn,
             -curl * (face.turn > 0.5F ? 1 : side), length,
             {thick, thick, thick, thick});
    sketch
        .Paint(sketch.Add(LimbKind::kLoose, feeler, -1), face.height - 0.06F,
               face.colour * 0.7F, Hose(feeler))
        .shapes.push_back(Disc(feeler[3].at, knob));
  }
}

void AddHat(Sketch& sketch, const Face& face) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const float band = dice.Between(-0.8F, -0.45F);
  const float tall = dice.Between(0.5F, 1.2F);
  Shapes hat;
  if (dice.Chance(0.35F)) {
    hat = {{On(face, -0.9F, band), On(face, 0.9F, band),
            On(face, 0.2F, band - tall * 1.3F),
            On(face, dice.Spread(1.5F), band - tall * 2),
            On(face, -0.4F, band - tall * 1.1F)}};
  } else {
    hat = {Oval(On(face, 0, band - tall * 0.4F),
                Vec2{dice.Between(0.6F, 1.15F), tall * 0.6F} * radius, 0,
                dice.Between(0.2F, 1))};
  }
  sketch.Paint(face.part, face.height + 0.4F, sketch.Cloth(), hat);
  const bool peak = dice.Chance(0.4F);
  sketch.Paint(
      face.part, face.height + 0.41F, sketch.Cloth(),
      {Oval(On(face, peak ? 0.5F * face.turn : 0, band),
            Vec2{peak ? 1 : dice.Between(1, 2), dice.Between(0.1F, 0.3F)} *
                radius,
            dice.Spread(0.3F))});
}

Joint AddSnout(Sketch& sketch, const Face& face, float length, float angle) {
  Dice& dice = sketch.dice;
  const float radius = face.skull.radius;
  const Joint base{On(face, 0.2F * face.turn, 0.25F),
                   radius * dice.Between(0.45F, 0.75F)};
  const Vec2 way = Heading(angle);
  const Joint tip{base.at + Vec2{way.x * face.turn, way.y} * length,
                  base.radius * dice.Between(0.3F, 0.95F)};
  const Colour colour =
      dice.Chance(0.65F) ? face.colour : dice.Tone(face.colour, 0.8F);
  ColourPatch& snout = sketch.Paint(face.part, face.height + 0.05F, colour,
                                    {Capsule(base, tip)});
  if (face.turn > 0.5F) snout.seam = {face.skull.at, radius};
  snout.marks = {{Plank({Lerp(base.at, tip.at, 0.4F) + Vec2{0, tip.radius / 2},
                         radius / 25},
                        {tip.at + way * tip.radius + Vec2{0, tip.radius / 3},
                         radius * dice.Scale(0.03F, 0.2F)}),
                  Ink(dice)}};
  if (dice.Chance(0.7F)) {
    sketch
        .Paint(face.part, face.height + 0.07F, Ink(dice),
               {Disc(tip.at + Vec2{0.7F * face.turn, -0.4F} * tip.radius,
                     radius * dice.Between(0.07F, 0.2F))})
        .plain = true;
  }
  return tip;
}

}  // namespace gambol::figures
