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

// The first two bones, with a joint in the middle of each.
std::array<Joint, 5> Fleshed(const LimbStyle& style, const FourJoints& joints) {
  Joint upper = Mix(joints[0], joints[1], 0.45F);
  Joint lower = Mix(joints[1], joints[2], 0.35F);
  upper.at -= Perpendicular(joints[1].at - joints[0].at) * style.haunch;
  upper.radius *= 1 + style.muscle;
  lower.radius *= 1 + style.muscle;
  return {joints[0], upper, joints[1], lower, joints[2]};
}

void PaintSegments(Sketch& sketch, int part, const LimbStyle& style,
                   float height, std::span<const Joint, 5> flesh) {
  const auto segment = [&](std::span<const Joint> bone) {
    return style.boxy ? Shapes{Plank(bone[0], bone[1]), Plank(bone[1], bone[2]),
                               Disc(bone[2].at, bone[2].radius * 0.7F)}
                      : Chain(bone);
  };
  sketch.Paint(part, height, style.lower, segment(flesh.last(3)));
  sketch.Paint(part, height, style.upper, segment(flesh.first(3)));
  if (style.cuff > 0) {
    sketch.Paint(part, height, style.end,
                 {Disc(flesh[2].at, flesh[2].radius * 1.25F)});
  }
}

// Paints the first two bones, their sleeve, and `end` on them.
void PaintLimb(Sketch& sketch, int part, const LimbStyle& style, float height,
               const FourJoints& joints, Shapes end) {
  const std::array flesh = Fleshed(style, joints);
  const Joint seam{joints[0].at, style.seamless ? joints[0].radius * 1.5F : 0};
  if (style.segments) {
    PaintSegments(sketch, part, style, height, flesh);
    sketch.Paint(part, height, style.end, std::move(end));
    return;
  }
  ColourPatch& limb =
      sketch.Paint(part, height, style.sleeve < 1 ? style.lower : style.upper,
                   style.curved ? Hose(flesh) : Chain(flesh));
  limb.seam = seam;
  for (int band = 0; band < 2 * style.bands; ++band) {
    const int bone = band / style.bands;
    const auto across = [&](float share) {
      const Joint at = Mix(joints[bone], joints[bone + 1],
                           (band % style.bands + share) / style.bands);
      return Joint{at.at, at.radius * 1.5F};
    };
    limb.marks.push_back({Plank(across(0), across(0.45F)), style.end});
  }
  if (style.cuff > 0) {
    Joint top = Mix(joints[2], joints[1], style.cuff);
    top.radius *= style.flare + style.muscle / 2;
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
  hem.radius *= style.flare + style.muscle;
  sketch
      .Paint(part, height, style.upper,
             {Capsule(joints[0], flesh[bone]),
              Capsule(flesh[bone], joints[bone]), Plank(joints[bone], hem)})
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
          .muscle = dice.Chance(0.45F) ? dice.Between(0.05F, 0.4F) : 0,
          .curved = dice.Chance(0.5F),
          .seamless = dice.Chance(0.75F)};
}

void LimbPose::StandOn(float ground, const LimbStyle& style) {
  const float drop =
      std::lerp(std::cos(lower), std::cos(upper), style.upper_share);
  length = std::max(ground - AnkleHeight(style) - root.y, style.radii[1]) /
           std::max(drop, 0.3F);
}

void LimbPose::Reach(Vec2 target, float bend) {
  const Vec2 way = target - root;
  length = std::max(length, Length(way) * 1.02F);
  const float crook = std::copysign(std::acos(Length(way) / length), bend);
  upper = std::atan2(way.x, way.y) + crook;
  lower = upper - 2 * crook;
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
