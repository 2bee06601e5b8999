#include "support/figures/limbs.h"

#include "support/figures/features.h"

namespace gambol::figures {
namespace {

float AnkleHeight(const LimbStyle& style) {
  return style.foot == FootShape::kPoint ? 0 : style.end_radius * 1.6F;
}

FourJoints Bones(const LimbStyle& style, const LimbPose& pose) {
  const Vec2 middle =
      pose.root + Heading(pose.upper) * (pose.length * style.upper_share);
  const Vec2 last =
      middle + Heading(pose.lower) * (pose.length * (1 - style.upper_share));
  return {{{pose.root, style.radii[0]},
           {middle, style.radii[1]},
           {last, style.radii[2]},
           {last, style.end_radius}}};
}

// Paints the first two bones, their sleeve, and `end` on them.
void PaintLimb(Sketch& sketch, int part, const LimbStyle& style, float height,
               const FourJoints& joints, Shapes end) {
  const auto bones = std::span(joints).first(3);
  const Joint seam{joints[0].at, style.seamless ? joints[0].radius * 1.5F : 0};
  if (style.segments) {
    sketch.Paint(part, height, style.lower, {Capsule(joints[1], joints[2])});
    sketch.Paint(part, height, style.upper, {Capsule(joints[0], joints[1])});
    if (style.cuff > 0) {
      sketch.Paint(part, height, style.end,
                   {Disc(joints[1].at, joints[1].radius * 1.25F)});
    }
    sketch.Paint(part, height, style.end, std::move(end));
    return;
  }
  ColourPatch& limb =
      sketch.Paint(part, height, style.sleeve < 1 ? style.lower : style.upper,
                   style.curved ? Hose(bones) : Chain(bones));
  limb.seam = seam;
  if (style.cuff > 0) {
    Joint top = Mix(joints[2], joints[1], style.cuff);
    top.radius *= 1.15F;
    end.push_back(Plank(top, {joints[2].at, joints[2].radius * 1.1F}));
  }
  if (style.end == limb.colour) {
    limb.shapes.insert(limb.shapes.end(), end.begin(), end.end());
  } else {
    sketch.Paint(part, height, style.end, std::move(end));
  }
  if (style.sleeve >= 1) return;
  const int bone = style.sleeve > 0.5F ? 1 : 0;
  Joint hem = Mix(joints[bone], joints[bone + 1], style.sleeve * 2 - bone);
  hem.radius *= style.flare;
  sketch
      .Paint(part, height, style.upper,
             {Capsule(joints[0], joints[bone]), Plank(joints[bone], hem)})
      .seam = seam;
}

Shapes FootShapes(const LimbStyle& style, const LimbPose& pose,
                  FourJoints& leg) {
  const Joint ankle = leg[2];
  const float radius = style.end_radius;
  const float forward = pose.toward < 0 ? -1 : 1;
  const auto at = [&](float x, float y) {
    const Vec2 offset = Rotated({x, y}, pose.tilt);
    return ankle.at + Vec2{offset.x * forward, offset.y};
  };
  const float sole = AnkleHeight(style);
  const float reach = style.end_length * std::abs(pose.toward);
  if (style.foot == FootShape::kStub) {
    leg[3] = {at(radius * 0.8F, sole * 0.75F), radius / 2};
    const Polygon stub{at(-ankle.radius, -radius / 2),
                       at(ankle.radius, -radius / 2), at(radius * 1.2F, sole),
                       at(-radius, sole)};
    return {stub};
  }
  if (style.foot == FootShape::kToes) {
    leg[3] = {at(style.end_length, sole * 0.8F), radius / 2};
    Shapes toes;
    const Joint ball{at(0, sole * 0.4F), ankle.radius};
    for (const Vec2 toe :
         {Vec2{1, 0.8F}, Vec2{0.6F, 1.3F}, Vec2{-0.5F, 0.9F}}) {
      toes.push_back(Capsule(
          ball, {at(style.end_length * toe.x, sole * toe.y), radius * 0.6F}));
    }
    return toes;
  }
  const Joint heel{at(0, sole - radius), radius};
  const float toe_radius = radius * (1 - 0.3F * std::abs(pose.toward));
  const Joint toe{at(reach, sole - toe_radius), toe_radius};
  leg[3] = {at(reach + toe_radius * 0.6F, sole - toe_radius * 0.6F),
            toe_radius * 0.7F};
  Shapes shoe{Capsule(heel, toe), Capsule(ankle, toe), Capsule(ankle, heel)};
  if (!style.curved) {
    shoe.push_back({at(-radius, sole), at(-radius, sole - radius),
                    at(reach + toe_radius, sole - toe_radius),
                    at(reach + toe_radius, sole)});
  }
  return shoe;
}

}  // namespace

LimbStyle PlainLimbs(Dice& dice, float radius, const Colour& colour) {
  const float taper = dice.Between(0.65F, 1.08F);
  return {.radii = {radius / taper, radius, radius * taper},
          .upper_share = dice.Between(0.45F, 0.56F),
          .end_length = radius * dice.Between(0.5F, 2),
          .end_radius = radius * taper * dice.Between(0.95F, 1.25F),
          .upper = colour,
          .lower = colour,
          .end = colour,
          .curved = dice.Chance(0.5F),
          .seamless = dice.Chance(0.75F)};
}

void LimbPose::StandOn(float ground, const LimbStyle& style) {
  const float drop =
      std::lerp(std::cos(lower), std::cos(upper), style.upper_share);
  length = std::max(ground - AnkleHeight(style) - root.y, style.radii[1]) /
           std::max(drop, 0.3F);
}

FourJoints AddLeg(Sketch& sketch, const LimbStyle& style,
                  const LimbPose& pose) {
  const FourJoints bones = Bones(style, pose);
  FourJoints leg = bones;
  Shapes foot;
  if (style.foot == FootShape::kPoint) {
    leg[3] = bones[2];
    leg[2] = Mix(bones[1], bones[2], 0.6F);
  } else {
    foot = FootShapes(style, pose, leg);
  }
  const int part = sketch.Add(LimbKind::kLeg, leg, pose.height, pose.side);
  sketch.parts[part].pointed = style.foot == FootShape::kPoint;
  PaintLimb(sketch, part, style, pose.height, bones, std::move(foot));
  return leg;
}

FourJoints AddArm(Sketch& sketch, const LimbStyle& style,
                  const LimbPose& pose) {
  Dice& dice = sketch.dice;
  FourJoints arm = Bones(style, pose);
  const float angle = pose.lower + dice.Spread(0.4F);
  arm[3].at += Heading(angle) * style.end_length;
  Shapes hand{Capsule(arm[2], arm[3])};
  if (style.foot == FootShape::kToes) {
    const int fingers = dice.Count(2, 5);
    const float fan = dice.Between(0.25F, 0.7F);
    const float thick = std::min(style.end_radius * 0.35F, style.radii[2]);
    hand = {Capsule(arm[2], {arm[3].at, std::min(style.end_radius,
                                                 style.radii[2] * 1.4F)})};
    for (int finger = 0; finger < fingers; ++finger) {
      const Vec2 way = Heading(angle + fan * (finger - (fingers - 1) / 2.0F));
      hand.push_back(
          Capsule({arm[3].at, thick},
                  {arm[3].at + way * style.end_radius * 1.7F, thick}));
    }
  } else if (dice.Chance(0.4F)) {  // A thumb.
    hand.push_back(
        Disc(arm[3].at + Heading(angle + dice.Sign() * 1.7F) * style.end_radius,
             style.end_radius * 0.4F));
  }
  PaintLimb(sketch, sketch.Add(LimbKind::kArm, arm, pose.height, pose.side),
            style, pose.height, arm, std::move(hand));
  return arm;
}

}  // namespace gambol::figures
