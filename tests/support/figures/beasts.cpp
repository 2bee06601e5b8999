#include "support/figures/features.h"
#include "support/figures/gear.h"
#include "support/figures/limbs.h"
#include "support/figures/trunk.h"

namespace gambol::figures {
namespace {

Colour CoatColour(Dice& dice) {
  return dice.Chance(0.3F) ? dice.SkinColour() * dice.Between(0.5F, 1)
                           : dice.AnyColour();
}

enum Stance : std::uint8_t { kStanding, kWalking, kLeaping };

// How a beast's four legs are set.
struct Footing {
  LimbStyle style;
  int stance = kStanding;
  float near_height = 1;
  float shift = 0;  // How far ahead of its near partner a far leg is seen.
  // Seen from a little above, far feet and hind feet stand this much higher.
  float far_rise = 0;
  float hind_rise = 0;
  float crook = 0;  // Of a hind leg.
};

LimbStyle BeastLegs(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const float radius =
      dice.Chance(0.04F)
          ? 0.05F
          : dice.Scale(0.11F, trunk.ground < 1.7F ? 0.3F : 0.38F);
  LimbStyle style = PlainLimbs(
      dice, radius, dice.Chance(0.85F) ? trunk.coat : sketch.Cloth());
  style.radii[0] = std::min(0.7F, radius * dice.Between(1.05F, 3));
  style.foot = static_cast<FootShape>(dice.Weighted({5, 5, 0.5F, 0.4F}));
  style.end_length = radius * dice.Between(0.1F, 1.3F);
  style.muscle = dice.Between(-0.2F, 0.08F);
  style.segments = dice.Chance(0.05F);
  style.seamless = dice.Chance(0.92F);
  if (dice.Chance(0.4F)) style.end = dice.Tone(trunk.coat, 0.9F);
  if (dice.Chance(0.15F)) style.cuff = dice.Between(0.2F, 1);
  return style;
}

Footing ChooseFooting(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  Footing footing{.style = BeastLegs(sketch, trunk),
                  .stance = dice.Weighted({5.5F, 3.5F, 1}),
                  .near_height = dice.Chance(0.82F) ? 1.0F : -1.0F,
                  .crook = dice.Scale(0.04F, 0.7F)};
  const float radius = footing.style.radii[1];
  const float toward = std::sqrt(1 - trunk.turn * trunk.turn);
  footing.shift =
      trunk.turn < 1
          ? radius * dice.Between(1.2F, 2.2F) +
                toward * dice.Between(0.15F, 0.6F)
          : (radius * dice.Between(1.1F, 2.8F) + dice.Scale(0.01F, 0.35F)) *
                (dice.Chance(0.7F) ? 1 : -1);
  const float pitch = dice.Between(0, 1) * std::min(1.0F, trunk.ground - 0.9F);
  footing.far_rise = 0.02F + pitch * 0.2F;
  footing.hind_rise = pitch * toward * 0.6F;
  return footing;
}

// The near and far legs under one end of the trunk.
void AddLegPair(Sketch& sketch, const Trunk& trunk, const Footing& footing,
                bool hind, bool one_shows) {
  Dice& dice = sketch.dice;
  LimbStyle style = footing.style;
  const Joint& girdle = hind ? trunk.rump : trunk.chest;
  const float crook = hind ? footing.crook * 0.6F : dice.Spread(0.1F);
  if (hind) {
    style.radii[0] =
        std::min(girdle.radius * 0.85F, style.radii[0] * dice.Between(1, 1.6F));
    style.haunch = footing.crook * 0.35F;
  }
  style.upper_share = dice.Between(0.52F, 0.68F);
  const float shift = footing.shift * dice.Between(0.75F, 1.25F) *
                      (trunk.turn == 1 && dice.Chance(0.25F) ? -1 : 1);
  const bool moving = footing.stance != kStanding;
  const float stride =
      moving ? dice.Between(0.05F, 0.45F) : dice.Scale(0.01F, 0.15F);
  const float leap =
      footing.stance == kLeaping ? dice.Between(-0.4F, 1) * (hind ? -1 : 1) : 0;
  for (const Side side : {Side::kFar, Side::kNear}) {
    const bool far = side == Side::kFar;
    if (far && one_shows) continue;
    const float swing = (far ? 1 : -1) * std::copysign(stride, shift) + leap +
                        dice.Spread(0.08F) - (hind ? 0.06F : 0);
    // A hind leg's visible joint is its hock, which points backward.
    LimbPose pose{
        .root = girdle.at +
                Vec2{shift * (far ? 0.6F : -0.35F), girdle.radius * 0.3F},
        .upper = swing - crook * 0.6F,
        .lower = swing + crook * 0.7F,
        .toward = std::sqrt(trunk.turn),
        .height = far ? -2.0F - hind : footing.near_height - 0.1F * hind,
        .side = side};
    pose.StandOn(
        trunk.ground - far * footing.far_rise - hind * footing.hind_rise,
        style);
    if (leap != 0) pose.length = (trunk.ground - pose.root.y) * 0.9F;
    if (moving && dice.Chance(0.22F)) {  // Lifted and folded.
      pose.upper += hind ? -0.2F : dice.Between(0.3F, 1);
      pose.lower -= dice.Between(0.2F, 1);
    }
    if (moving) {
      pose.tilt = std::max(0.0F, -pose.lower) * dice.Between(0.3F, 1.5F);
    }
    AddLeg(sketch, style, pose);
  }
}

void AddSittingLegs(Sketch& sketch, const Trunk& trunk, Footing footing) {
  footing.stance = kStanding;
  AddLegPair(sketch, trunk, footing, /*hind=*/false, sketch.dice.Chance(0.3F));
  LimbStyle& style = footing.style;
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

// Plates or bristles along the spine.
void AddRidge(Sketch& sketch, const Trunk& trunk) {
  Dice& dice = sketch.dice;
  const int count = dice.Count(5, 14);
  const float tall = dice.Scale(0.2F, 0.7F);
  Shapes plates;
  for (int plate = 0; plate < count; ++plate) {
    const float share = 1.0F * plate / (count - 1);
    const Joint spine = Mix(trunk.rump, trunk.chest, share);
    const Vec2 up = Heading(kPi + 0.9F - 1.5F * share);
    plates.push_back(
        Capsule({spine.at + up * spine.radius, tall / 2},
                {spine.at + up * (spine.radius + tall * 1.3F), 0.03F}));
  }
  sketch.Paint(kBodyPart, -0.2F, sketch.Cloth(), plates);
}

// Whatever grows on the trunk or is laid over it.
void AddBurdens(Sketch& sketch, const Trunk& trunk, bool stout) {
  Dice& dice = sketch.dice;
  const float half = trunk.chest.at.x;
  if (dice.Chance(stout ? 0.4F : 0.16F)) {  // A hump, shell or saddle.
    ColourPatch& load = sketch.Paint(
        kBodyPart, 1.2F, dice.Chance(0.4F) ? trunk.coat : sketch.Cloth(),
        {Oval({dice.Spread(half / 2), -0.55F},
              {dice.Between(0.5F, half + 0.9F), dice.Between(0.5F, 1.1F)})});
    if (load.colour == trunk.coat) load.seam = {{}, 0.9F};
    Roughen(dice, load, 0.3F, dice.Count(-10, 14));
  }
  if (dice.Chance(0.12F)) AddRidge(sketch, trunk);
  if (dice.Chance(0.05F)) AddBaggage(sketch, {0, -0.9F}, half);
  if (dice.Chance(0.04F)) AddCaparison(sketch, trunk);
  if (dice.Chance(0.13F)) {  // An udder, or a tuft.
    const Vec2 radii{dice.Between(0.25F, 0.5F), dice.Between(0.25F, 0.45F)};
    sketch.Paint(kBodyPart, -0.5F,
                 dice.Chance(0.5F) ? trunk.coat : sketch.Cloth(),
                 {Burst(dice, {dice.Between(0.5F, 1.1F) - half, 0.95F}, radii,
                        9, 0.6F)});
  }
  if (dice.Chance(0.06F)) {
    AddWing(sketch, trunk.chest.at - Vec2{0.4F, 0.5F}, -dice.Between(2, 3),
            dice.Between(1.5F, 3.2F), 1.3F, sketch.Cloth());
  }
}

}  // namespace

void SketchQuadruped(Sketch& sketch) {
  Dice& dice = sketch.dice;
  const bool sits = dice.Chance(0.07F);
  const bool stout = !sits && dice.Chance(0.22F);
  Trunk trunk{
      .ground = 1 + (stout ? dice.Scale(0.18F, 0.7F) : dice.Scale(0.4F, 2.9F)),
      .turn = dice.Chance(0.58F) ? 1 : dice.Between(0.25F, 0.9F),
      .coat = CoatColour(dice)};
  sketch.SetTurn(trunk.turn);
  const float half =
      stout ? dice.Between(0.45F, 0.9F)
            : dice.Between(0.65F, 1.9F) * (0.3F + 0.7F * trunk.turn);
  const float slope = dice.Spread(stout ? 0.12F : 0.35F);
  trunk.rump = {{-half, slope}, dice.Between(0.75F, 1.1F)};
  trunk.chest = {{half, -slope}, dice.Between(0.8F, 1.15F)};
  if (sits) {
    trunk.rump.at = {-0.5F, 0.6F};
    trunk.chest = {{0.45F, -dice.Between(0.1F, 0.9F)}, 0.8F};
    trunk.ground = 1.7F;
  }
  sketch.ground = trunk.ground;
  Footing footing = ChooseFooting(sketch, trunk);
  trunk.rump.at.y -= footing.hind_rise * 0.8F;
  PaintTrunk(sketch, trunk);
  const bool two_show = trunk.turn == 1 && dice.Chance(0.15F);
  if (stout && dice.Chance(0.5F)) footing.near_height = -1;
  if (sits) {
    AddSittingLegs(sketch, trunk, footing);
  } else {
    for (const bool hind : {true, false}) {
      AddLegPair(sketch, trunk, footing, hind, two_show || dice.Chance(0.03F));
    }
  }
  (stout && dice.Chance(0.6F) ? AddFaceOnTrunk : AddBeastHead)(sketch, trunk);
  if (dice.Chance(0.88F)) {
    AddTail(sketch, trunk.rump.at + Vec2{-0.8F, -0.4F} * trunk.rump.radius,
            -dice.Between(0.25F, dice.Chance(0.45F) ? 1.1F : 2.7F),
            stout ? dice.Between(0.4F, 1) : 1, trunk.coat);
  }
  AddBurdens(sketch, trunk, stout);
}

}  // namespace gambol::figures
