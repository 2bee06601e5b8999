#include "support/figures/features.h"
#include "support/figures/limbs.h"

namespace gambol::figures {
namespace {

// The pelvis is at the origin and the shoulders are one unit above it.
struct Build {
  float turn = 0;
  float chibi = 0;  // 0 is lifelike; 1 is all head.
  float hips = 0;   // Half widths, as seen.
  float shoulders = 0;
  float ground = 0;
  float lean = 0;         // How far the shoulders are ahead of the pelvis.
  bool headless = false;  // The face is on the body.
  bool sticks = false;    // The limbs are single strokes.
  bool bare = false;
  bool running = false;
  Colour skin;
  Colour shirt;
  Colour trousers;

  [[nodiscard]] Side SideOf(float side) const {
    return side > 0 && turn > 0 ? Side::kFar : Side::kNear;
  }
};

Build ChooseBuild(Sketch& sketch) {
  Dice& dice = sketch.dice;
  Build build;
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
  if (build.sticks && !build.headless && dice.Chance(0.4F))
    build.hips = dice.Scale(0.03F, 0.2F);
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

void AddTorso(Sketch& sketch, const Build& build) {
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
void AddSkirt(Sketch& sketch, const Build& build, float hem) {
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

LimbStyle Dressed(Sketch& sketch, const Build& build, float radius,
                  const Colour& cloth) {
  Dice& dice = sketch.dice;
  if (build.sticks) radius = dice.Scale(0.014F, 0.045F);
  LimbStyle style = PlainLimbs(dice, radius, cloth);
  style.segments = !build.sticks && dice.Chance(0.14F);
  if (dice.Chance(build.bare ? 0.3F : 0.9F)) style.end = sketch.Cloth();
  if (build.bare || build.sticks) return style;
  style.lower = dice.Chance(0.7F) ? build.skin : sketch.Cloth();
  if (dice.Chance(0.6F)) style.sleeve = dice.Between(0.1F, 0.95F);
  style.flare = dice.Chance(0.2F) ? dice.Between(1.3F, 1.8F) : 1.15F;
  if (dice.Chance(0.35F)) style.cuff = dice.Between(0.15F, 0.9F);
  return style;
}

LimbPose LegPose(Dice& dice, const Build& build, const LimbStyle& style,
                 float side, float stride, float splay) {
  const float apart =
      std::max(build.hips - style.radii[0], build.hips * 0.45F) *
      (build.headless ? 0.65F : 1) * (1 - 0.7F * build.turn * build.turn);
  const float swing = stride * side;
  const float bend = dice.Scale(0.02F, 0.35F) * build.turn;
  const float bow = splay * dice.Between(0, 0.9F);
  LimbPose pose{
      .root = {side * apart, 0},
      .upper = swing + side * (splay + bow) + bend + dice.Spread(0.06F),
      .lower = swing + side * (splay - bow) - bend + dice.Spread(0.06F),
      .height = side < 0 ? -1.0F : -2.0F,
      .side = build.SideOf(side)};
  pose.StandOn(
      build.ground * (1 - (side > 0 ? build.turn * dice.Between(0, 0.12F) : 0)),
      style);
  if (std::abs(stride) > 0.2F) pose.tilt = -swing * dice.Between(0, 1.3F);
  if (build.running) {
    pose.length = build.ground * 0.9F;
    pose.upper =
        swing > 0 ? dice.Between(0.2F, 1.4F) : dice.Between(-0.8F, 0.1F);
    pose.lower = pose.upper - dice.Between(0.1F, 1.8F);
    pose.tilt = -pose.lower + dice.Between(0, 0.5F);
  }
  return pose;
}

void AddLegs(Sketch& sketch, const Build& build) {
  Dice& dice = sketch.dice;
  const float radius =
      std::min(build.hips * dice.Between(0.24F, 0.5F), build.ground * 0.26F);
  LimbStyle style = Dressed(sketch, build, radius, build.trousers);
  style.foot = static_cast<FootShape>(
      dice.Weighted({7.5F, 1.8F, 0.4F, build.sticks ? 4 : 0.3F}));
  if (build.sticks) {
    style.end_radius = dice.Scale(style.end_radius, 0.11F);
    style.end_length = dice.Between(0.08F, 0.3F);
  } else if (dice.Chance(0.2F)) {
    style.end_radius *= 1.35F;
  }
  const bool striding =
      build.running || (build.turn > 0 && dice.Chance(build.turn * 0.65F));
  const float stride = striding ? dice.Sign() * dice.Between(0.15F, 0.5F) : 0;
  const float splay =
      striding ? 0 : (1 - 0.6F * build.turn) * dice.Scale(0.02F, 0.65F) - 0.03F;
  const bool toes_out =
      build.turn == 0 || (build.turn < 1 && !striding && dice.Chance(0.4F));
  const float toe =
      build.turn == 0 ? dice.Between(0, 1) : dice.Between(build.turn, 1);
  const bool one_shows = build.turn == 1 && !striding && dice.Chance(0.5F);
  for (const float side : {1.0F, -1.0F}) {
    if (one_shows && side > 0) continue;
    LimbPose pose = LegPose(dice, build, style, side, stride, splay);
    pose.toward = toes_out ? side * toe : toe;
    AddLeg(sketch, style, pose);
  }
}

// The angles of an arm's two bones; positive is away from the body, or ahead.
std::pair<float, float> ArmAngles(Dice& dice, int gesture) {
  const float hang = dice.Between(0.05F, 0.55F);
  switch (gesture) {
    case 0:  // Hanging.
      return {hang, hang + dice.Between(-0.45F, 0.2F)};
    case 1:  // Held out.
      return {hang + dice.Between(0.2F, 1.1F), dice.Between(0.6F, 2)};
    case 2:  // Raised.
      return {dice.Between(0.7F, 2.3F), dice.Between(2.2F, 3.2F)};
    case 3:  // On the hip.
      return {dice.Between(0.6F, 1), dice.Between(-1.1F, -0.6F)};
    case 4:  // Across the body.
      return {hang - 0.1F, dice.Between(-2.3F, -0.8F)};
    default:  // The forearm held out.
      return {hang, dice.Between(1, 2.4F)};
  }
}

LimbPose ArmPose(Dice& dice, const Build& build, float side, int gesture,
                 float swing) {
  auto [upper, lower] = ArmAngles(dice, gesture);
  LimbPose pose{.upper = upper * side,
                .lower = lower * side,
                .height = 4,
                .side = build.SideOf(side)};
  if (build.running || (build.turn == 1 && gesture != 2 && gesture != 1)) {
    pose.upper = swing * side;
    pose.lower =
        pose.upper + (build.running || gesture > 3 ? dice.Between(0.9F, 2)
                                                   : dice.Between(0, 0.5F));
  } else if (build.turn == 1) {
    pose.upper = upper;
    pose.lower = lower;
  }
  const bool in_front = build.turn < 1 && !build.running && gesture == 4;
  if (pose.side == Side::kFar && !in_front) pose.height = -3;
  if (build.turn == 0 && gesture < 3 && dice.Chance(0.5F)) pose.height = -0.5F;
  return pose;
}

void AddArms(Sketch& sketch, const Build& build, float level) {
  Dice& dice = sketch.dice;
  const float radius = std::lerp(0.085F, 0.13F, build.chibi) *
                       dice.Scale(0.7F, 1.6F) *
                       std::clamp(build.hips / 0.36F, 0.9F, 1.3F);
  LimbStyle style =
      Dressed(sketch, build, radius,
              dice.Chance(0.55F) || build.bare ? build.shirt : sketch.Cloth());
  if (dice.Chance(0.75F)) style.end = build.skin;
  if (dice.Chance(0.14F))
    style.radii[2] = style.radii[1] * dice.Between(1.2F, 1.7F);
  style.foot = dice.Chance(build.sticks ? 0.6F : 0.25F) ? FootShape::kToes
                                                        : FootShape::kStub;
  style.end_radius = build.sticks ? dice.Between(0.04F, 0.17F)
                                  : style.radii[2] * dice.Between(1, 1.5F);
  style.end_length = style.end_radius * dice.Between(0.6F, 1.3F);
  const float length =
      build.headless ? dice.Scale(build.sticks ? 0.6F : 0.3F, 1.2F)
                     : std::lerp(1.1F, 0.75F, build.chibi) *
                           dice.Between(0.75F, build.sticks ? 1.6F : 1.2F);
  const auto any_gesture = [&] {
    return build.sticks ? dice.Weighted({25, 35, 30, 4, 2, 8})
                        : dice.Weighted({38, 15, 8, 7, 22, 10});
  };
  int gesture = any_gesture();
  const float swing = build.running ? dice.Sign() * dice.Between(0.4F, 1.1F)
                                    : dice.Spread(0.7F);
  const bool pads = !build.bare && !build.sticks && dice.Chance(0.15F);
  for (const float side : {1.0F, -1.0F}) {
    if (dice.Chance(0.4F)) gesture = any_gesture();
    if (side > 0 && build.turn == 1 && dice.Chance(0.4F)) continue;
    LimbPose pose = ArmPose(dice, build, side, gesture, swing);
    pose.length = length * dice.Between(0.88F, 1.08F);
    pose.root = {
        build.lean * 0.85F + side * build.shoulders * 0.92F *
                                 (1 - 0.9F * std::pow(build.turn, 2.5F)),
        level + style.radii[0]};
    const FourJoints arm = AddArm(sketch, style, pose);
    if (pads) {
      sketch.Paint(static_cast<int>(sketch.parts.size()) - 1, pose.height,
                   sketch.palette[0], {Disc(arm[0].at, arm[0].radius * 1.5F)});
    }
    if (dice.Chance((gesture == 0 ? 0.2F : 0.36F) *
                    (build.sticks ? 0.4F : 1))) {
      AddProp(sketch, arm[3].at, arm[3].at.x < -0.1F ? -1 : 1, build.ground,
              0.8F + build.ground * 0.2F + build.chibi * 0.3F,
              pose.height - 0.05F);
    }
  }
}

void AddThingsBehind(Sketch& sketch, const Build& build) {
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
  Build build = ChooseBuild(sketch);
  sketch.SetTurn(build.turn);
  enum : std::uint8_t { kTrousers, kSkirt, kShoesShow, kGown, kSnowman, kBust };
  const int dress =
      build.headless || build.running
          ? dice.Weighted({5, build.bare ? 0.0F : 1.0F})
          : dice.Weighted({60, build.bare ? 0.0F : 30.0F, 10, 5, 3, 3.5F});
  AddTorso(sketch, build);
  if (dress <= kShoesShow) AddLegs(sketch, build);
  if (dress == kSkirt)
    AddSkirt(sketch, build, build.ground * dice.Between(0.15F, 0.6F));
  if (dress == kShoesShow)
    AddSkirt(sketch, build, build.ground - dice.Between(0.12F, 0.3F));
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
    if (dice.Chance(0.5F))
      dice.OneOf({AddEars, AddHorns, AddAntennae, AddHat})(sketch, face);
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
