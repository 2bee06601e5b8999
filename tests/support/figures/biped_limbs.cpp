#include <optional>

#include "support/figures/biped.h"
#include "support/figures/features.h"
#include "support/figures/limbs.h"
#include "support/figures/props.h"

namespace gambol::figures {
namespace {

LimbStyle Dressed(Sketch& sketch, const Physique& build, float radius,
                  const Colour& cloth) {
  Dice& dice = sketch.dice;
  if (build.sticks) radius = dice.Scale(0.014F, 0.045F);
  LimbStyle style = PlainLimbs(dice, radius, cloth);
  style.segments = !build.sticks && dice.Chance(build.robot  ? 0.85F
                                                : build.hero ? 0.35F
                                                             : 0.08F);
  style.boxy = dice.Chance(build.robot ? 0.5F : 0.15F);
  if (dice.Chance(build.bare ? 0.3F : 0.9F)) style.end = sketch.Cloth();
  if (dice.Chance(0.1F)) style.bands = dice.Count(2, 7);
  if (build.bare || build.sticks) return style;
  style.lower = dice.Chance(0.7F) ? build.skin : sketch.Cloth();
  if (dice.Chance(0.6F)) style.sleeve = dice.Between(0.1F, 0.95F);
  style.flare = dice.Chance(0.2F) ? dice.Scale(1.25F, 2) : 1.15F;
  if (dice.Chance(build.hero ? 0.7F : 0.33F)) {
    style.cuff = dice.Between(0.15F, 0.9F);
  }
  return style;
}

LimbPose LegPose(Dice& dice, const Physique& build, const LimbStyle& style,
                 float side, float stride, float splay) {
  const float apart =
      std::max(build.hips - style.radii[0], build.hips * 0.45F) *
      (build.headless ? 0.65F : 1) * (1 - 0.7F * build.turn * build.turn);
  const float swing = stride * side;
  const float bend = build.turn * (build.crouching ? dice.Between(0.5F, 1.1F)
                                                   : dice.Scale(0.02F, 0.35F));
  const float bow = build.crouching
                        ? (1 - build.turn) * dice.Between(0.3F, 0.7F)
                        : splay * dice.Between(0, 0.9F);
  LimbPose pose{
      .root = {side * apart, 0},
      .upper = swing + side * (splay + bow) + bend + dice.Spread(0.06F),
      .lower = swing + side * (splay - bow) - bend + dice.Spread(0.06F),
      .height = side < 0 ? -1.0F : -2.0F,
      .side = build.SideOf(side)};
  pose.StandOn(build.ground *
                   (1 - (side > 0 ? build.turn * dice.Scale(0.02F, 0.28F) : 0)),
               style);
  if (std::abs(stride) > 0.2F) pose.tilt = -swing * dice.Between(0, 1.3F);
  if (build.running || (build.ground > 0.7F && dice.Chance(0.04F))) {
    pose.length = build.ground * 0.9F;
    pose.upper =
        swing > 0 ? dice.Between(0.2F, 1.4F) : dice.Between(-0.9F, 0.1F);
    pose.lower = pose.upper - dice.Between(0.1F, 1.8F);
    pose.tilt = -pose.lower + dice.Between(0, 0.5F);
  }
  return pose;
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

LimbPose ArmPose(Dice& dice, const Physique& build, float side, int gesture,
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

// Perhaps puts something in the hand, and returns a second place to hold it.
std::optional<Vec2> OfferProp(Sketch& sketch, const Physique& build, Vec2 hand,
                              float height) {
  Dice& dice = sketch.dice;
  if (!dice.Chance(build.hero       ? 0.62F
                   : build.sticks   ? 0.1F
                   : build.headless ? 0.3F
                                    : 0.17F)) {
    return std::nullopt;
  }
  const FourJoints prop = AddProp(
      sketch, {.at = hand,
               .outward = hand.x < -0.1F ? -1.0F : 1.0F,
               .size = (0.8F + build.ground * 0.2F + build.chibi * 0.3F) *
                       (dice.Chance(0.28F) ? 1.4F : 1),
               .height = height - 0.05F});
  return Lerp(prop[0].at, prop[2].at, dice.Between(0, 0.7F));
}

LimbStyle ArmStyle(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float radius = std::lerp(0.085F, 0.13F, build.chibi) *
                       dice.Scale(0.65F, 1.5F) * build.bulk *
                       std::clamp(build.hips / 0.36F, 0.9F, 1.3F);
  LimbStyle style =
      Dressed(sketch, build, radius,
              dice.Chance(0.55F) || build.bare ? build.shirt : sketch.Cloth());
  if (dice.Chance(0.75F)) style.end = build.skin;
  if (dice.Chance(0.14F)) {
    style.radii[2] = style.radii[1] * dice.Between(1.2F, 1.7F);
  }
  style.foot = dice.Chance(build.sticks ? 0.7F : 0.25F) ? FootShape::kToes
                                                        : FootShape::kStub;
  style.end_radius = build.sticks ? dice.Between(0.04F, 0.2F)
                                  : style.radii[2] * dice.Between(1, 1.5F);
  style.end_length = style.end_radius * dice.Between(0.6F, 1.3F);
  return style;
}

}  // namespace

void AddLegs(Sketch& sketch, const Physique& build) {
  Dice& dice = sketch.dice;
  const float radius = std::min(
      build.hips * std::min(dice.Between(0.22F, 0.5F) * build.bulk, 0.55F),
      build.ground * 0.32F);
  LimbStyle style = Dressed(sketch, build, radius, build.trousers);
  style.foot = static_cast<FootShape>(
      dice.Weighted({7.5F, 1.8F, 0.4F, build.sticks ? 4 : 0.3F}));
  if (build.sticks) {
    style.end_radius = dice.Scale(style.end_radius, 0.11F);
    style.end_length = dice.Between(0.08F, 0.3F);
  } else if (build.headless && dice.Chance(0.5F)) {  // A mascot's shoes.
    style.end_radius = dice.Between(0.13F, 0.24F);
    style.end_length = dice.Between(0.15F, 0.45F);
  } else if (dice.Chance(0.25F)) {
    style.end_radius *= 1.35F;
  } else if (build.chibi < 0.4F && dice.Chance(0.6F)) {  // A slim ankle.
    style.radii[2] *= 0.7F;
    style.end_radius *= 0.7F;
  }
  const bool striding =
      build.running || (build.turn > 0 &&
                        dice.Chance(build.turn * (build.hero ? 0.35F : 0.65F)));
  const float stride = striding ? dice.Sign() * dice.Between(0.15F, 0.5F) : 0;
  const float stance = build.hero ? dice.Between(0.05F, 0.55F)
                                  : dice.Scale(0.02F, 0.65F) - 0.07F;
  const float splay = striding ? 0 : (1 - 0.5F * build.turn) * stance;
  const float heels = dice.Chance(0.15F) ? dice.Between(0.3F, 1) : 0;
  const bool over_body = build.headless && dice.Chance(0.3F);
  const bool toes_out =
      build.turn == 0 || (build.turn < 1 && !striding && dice.Chance(0.4F));
  const float toe =
      build.turn == 0 ? dice.Between(0, 1) : dice.Between(build.turn, 1);
  const bool one_shows = build.turn == 1 && !striding && dice.Chance(0.5F);
  for (const float side : {1.0F, -1.0F}) {
    if (one_shows && side > 0) continue;
    LimbPose pose = LegPose(dice, build, style, side, stride, splay);
    pose.toward = toes_out ? side * toe : toe;
    // Turned half away, the near foot of such a pair points at the viewer.
    if (toes_out && side < 0 && build.turn > 0) {
      pose.toward *= dice.Between(0, 0.8F);
    }
    pose.tilt += heels;
    if (over_body && side < 0) pose.height = 1;
    AddLeg(sketch, style, pose);
  }
}

void AddArms(Sketch& sketch, const Physique& build, float level) {
  Dice& dice = sketch.dice;
  const LimbStyle style = ArmStyle(sketch, build);
  const float length =
      build.headless ? dice.Scale(build.sticks ? 0.6F : 0.3F, 1.2F)
                     : std::lerp(1.1F, 0.75F, build.chibi) *
                           dice.Between(0.75F, build.sticks ? 1.6F : 1.2F);
  const auto any_gesture = [&] {
    return build.sticks
               ? dice.Weighted({22, 32, 36, 4, 2, 8})
               : dice.Weighted({38, 15, 7, 7, 17, build.hero ? 30.0F : 12.0F});
  };
  int gesture = any_gesture();
  const float swing = build.running ? dice.Sign() * dice.Between(0.4F, 1.1F)
                                    : dice.Spread(0.7F);
  const bool pads = !build.bare && !build.sticks &&
                    dice.Chance(build.hero || build.robot ? 0.55F : 0.08F);
  std::optional<Vec2>
      haft;  // Where a second hand would go on the first's prop.
  const float first = dice.Sign();
  for (const float side : {first, -first}) {
    if (dice.Chance(build.hero ? 0.7F : 0.35F)) gesture = any_gesture();
    if (side > 0 && build.turn == 1 && dice.Chance(0.4F)) continue;
    LimbPose pose = ArmPose(dice, build, side, gesture, swing);
    pose.length = length * dice.Between(0.88F, 1.08F);
    pose.root = {
        build.lean * 0.85F + side * build.shoulders * 0.92F *
                                 (1 - 0.9F * std::pow(build.turn, 2.5F)),
        level + style.radii[0]};
    const bool two_handed =
        haft && Distance(*haft, pose.root) < length * 1.1F && dice.Chance(0.5F);
    if (two_handed) pose.Reach(*haft, side);
    const FourJoints arm = AddArm(sketch, style, pose);
    if (pads) {
      sketch.Paint(
          static_cast<int>(sketch.parts.size()) - 1, pose.height,
          sketch.palette[0],
          {Disc(arm[0].at, arm[0].radius * dice.Between(1.35F, 1.7F))});
    }
    if (!two_handed) haft = OfferProp(sketch, build, arm[3].at, pose.height);
  }
}

}  // namespace gambol::figures
