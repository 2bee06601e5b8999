#include "puppet/limb_posing.h"

namespace gambol {
namespace {

// In leg lengths. A hip rides up into the body by this much at most, so that a
// knee that bears weight can stay straight while the body bobs.
constexpr float kMaxHipRetreat = 0.035F;
// Likewise when standing, where it takes up this share of the body's sinking.
constexpr float kBreathRetreat = 0.02F;
constexpr float kBreathShare = 0.85F;
// In leg lengths. From this height a foot out of reach is drawn in, where one
// on the ground draws the hip out instead.
constexpr float kClearOfGround = 0.06F;
// Likewise. From this height an ankle flexes no further than the angle after.
constexpr float kFootLoosens = 0.12F;
constexpr float kMaxLooseFlex = Radians(12);
constexpr float kLimpSag = Radians(28);
constexpr float kLimpReach = 0.97F;  // Of a leg stretched out on the ground.
constexpr float kTrailingLegs = Radians(62);  // Behind a body on its face.
// The share of a stump's folding that its hip takes up, and of its swing that
// its foot follows.
constexpr float kStumpRetreat = 0.85F;
constexpr float kStumpRoll = 0.7F;
constexpr float kMaxStumpRoll = Radians(30);
constexpr float kHeelRoom = 0.4F;  // Of the leg that shows.
constexpr float kLeastRoll = Radians(10);
constexpr float kThighSlide = 0.5F;  // Of its foot's.

// The foot where the gesture wants it: the gait's place, spread and tucked, or
// hanging from the body.
FootPosture ApplyGesture(const Puppet& puppet, const BodyPlan& plan,
                         const Leg& leg, const Gesture& gesture,
                         const Pose& pose, FootPosture foot) {
  const float reach = leg.hinge.reach();
  const float outward = (plan.legs.size() == 2 ? leg.leads : leg.fore)
                            ? plan.facing
                            : -plan.facing;
  const float alternate =
      (leg.rank % 2 == 0) == (leg.side == Side::kNear) ? 1 : -1;

  // Legs drawn from the front have no room to pass each other.
  const float room = plan.square_on ? 0.2F : plan.stride_room;
  const Vec2 spread =
      Vec2{gesture.spread * reach * outward * plan.suppleness, 0} +
      plan.ahead * (gesture.scissor * alternate * reach * room);
  const Vec2 tuck =
      (plan.build == Build::kSprawling ? leg.hip - leg.stand
                                       : leg.raise * reach) *
      ((gesture.tuck + gesture.pedal * alternate) * plan.suppleness);

  const int body = puppet.bones[leg.thigh_bone].parent;
  Vec2 dangle = leg.stand - leg.hip + Vec2{0, plan.stand_rise};
  // Limp, a pair of legs falls together.
  if (plan.build == Build::kBiped && plan.downfall == Downfall::kTopples) {
    dangle = Lerp(dangle, {0, Length(dangle)}, 0.8F * gesture.limp);
    // And then down to the ground, which stops it. Stumps would merge into one.
    dangle =
        Rotated(dangle, -std::copysign(kLimpSag, plan.lying_angle) *
                            gesture.fall * gesture.limp * (1 - leg.stiffness));
  }
  if (plan.downfall == Downfall::kPitches) {
    dangle = Lerp(dangle,
                  Rotated({0, Length(dangle)},
                          kTrailingLegs * plan.facing - plan.lying_angle),
                  gesture.fall * gesture.limp);
  }
  const Vec2 hanging = pose[leg.thigh_bone].position +
                       Rotated(dangle + spread + tuck, pose[body].angle);
  Vec2 place = Lerp(foot.place + spread + tuck, hanging, gesture.airborne);
  // An animal's other forelegs go most of the way with the leading one.
  const float stepping =
      leg.leads ? 1 : (plan.build == Build::kQuadruped && leg.fore ? 0.7F : 0);
  if (!plan.from_above) {
    // A foot drawn well ahead has less far to go.
    const float left = SmoothStep(reach, 0.2F * reach,
                                  (leg.stand.x - leg.hip.x) * plan.facing);
    place += Vec2{gesture.step * left * plan.facing, -gesture.stamp} *
             (stepping * reach * plan.stride_room);
  }
  // No one kicks while standing on a heel.
  foot.pitch += Radians(std::max(gesture.point, gesture.point * stepping)) +
                gesture.airborne * std::remainder(pose[body].angle, 2 * kPi) *
                    plan.facing;
  if (plan.from_above) {
    foot.place = place;
    return foot;
  }
  // A limp leg lies on the floor, wherever in depth it stood.
  const float ground =
      std::lerp(foot.place.y, plan.floor - leg.sole.depth(), gesture.limp);
  place.y += (ground - foot.place.y) * (1 - gesture.airborne);
  const bool sprawls = plan.downfall == Downfall::kSinks;
  if ((place.y > ground || sprawls) && gesture.limp > 0) {
    // It slides out along the ground, where a living one would fold.
    const Vec2 hip = pose[leg.thigh_bone].position;
    const float along = OtherSide(
        sprawls ? kLimpReach * reach : Distance(hip, place), ground - hip.y);
    place.x = std::lerp(place.x, hip.x + std::copysign(along, place.x - hip.x),
                        gesture.limp);
  }
  foot.lift += std::max(ground - place.y, 0.0F);
  foot.place = {place.x, ground};
  return foot;
}

// Seen end on, a knee bends towards the viewer and the leg only looks shorter.
void Foreshorten(const Puppet& puppet, const Leg& leg, Vec2 hip, Vec2 ankle,
                 Pose& pose) {
  const Bone& thigh = puppet.bones[leg.thigh_bone];
  const Vec2 drawn = leg.ankle - leg.hip;
  const float shrink = std::min(Distance(hip, ankle) / Length(drawn), 1.0F);
  const Vec2 seen{drawn.x, drawn.y * shrink};
  BonePose bone{.angle = AngleBetween(seen, ankle - hip), .scale = {1, shrink}};
  bone.position = ankle - Rotated(seen, bone.angle);
  pose[leg.thigh_bone] = bone;
  bone.position = Carry(thigh, bone, thigh.tip);
  pose[leg.thigh_bone + 1] = bone;
}

// Keeps every bone square with the body, and shifts each by its share of the
// ankle's way from where it is drawn.
void Slide(const Puppet& puppet, const BodyPlan& plan, const Leg& leg,
           Vec2 ankle, Pose& pose) {
  const Limb& limb = puppet.limbs[leg.limb];
  const Vec2 shift = ankle - Carry(puppet.bones[leg.thigh_bone],
                                   pose[leg.thigh_bone], leg.ankle);
  // A leg that has come out from under the body moves in one piece.
  const float thigh = plan.reveal > 1 ? 1 : kThighSlide;
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    pose[bone].position += shift * (bone == limb.first_bone ? thigh : 1);
  }
}

Vec2 Mirrored(Vec2 vector) { return {-vector.x, vector.y}; }

// Turns a posed bone over, leaving both its ends where they are.
void TurnOver(const Bone& bone, BonePose& pose) {
  const Vec2 drawn = bone.tip - bone.pivot;
  pose.angle += AngleBetween(Mirrored(drawn), drawn);
  pose.scale.x = -1;
}

struct Span {
  Vec2 hip;
  Vec2 ankle;
};

// Brings hip and ankle within what the leg can do.
Span Fit(const BodyPlan& plan, const Leg& leg, const FootPosture& foot,
         const Posture& posture, Span wanted) {
  const float reach = leg.hinge.reach();
  const Vec2 axis = Normalized(wanted.ankle - wanted.hip);
  const float span = Distance(wanted.hip, wanted.ankle);
  const float longest = plan.build == Build::kBiped
                            ? std::max(leg.extension, 0.99F * reach)
                            : reach;
  const float excess = std::max(span - longest, 0.0F);
  float give = excess * SmoothStep(kClearOfGround * reach, 0, foot.lift);
  if (posture.acting) give = std::min(give, kMaxHipRetreat * reach);
  const float slack = std::max(leg.extension - span, 0.0F);
  // A straight knee would wobble with every breath.
  const float sunk =
      Distance(leg.hip, leg.stand + Vec2{0, plan.stand_rise}) - span;
  const float retreat =
      std::max({std::min(slack, kMaxHipRetreat * reach) * foot.bearing,
                std::min(sunk, kBreathRetreat * reach) * kBreathShare *
                    (1 - posture.moving),
                slack * kStumpRetreat * leg.stiffness});
  return {wanted.hip + axis * (give - retreat),
          wanted.ankle - axis * (excess - give)};
}

// A long foot on a short leg would tip its heel up into the body.
float MostRoll(const Puppet& puppet, const Leg& leg) {
  if (!leg.has_foot) return kPi;
  const float foot = Distance(leg.ankle, puppet.bones[leg.thigh_bone + 2].tip);
  const float room = leg.hinge.reach() * puppet.limbs[leg.limb].shown;
  return std::max(kHeelRoom * room / std::max(foot, 1.0F), kLeastRoll);
}

// Clear of the ground, a foot goes with its shin as far as its ankle demands.
void PoseFoot(const Puppet& puppet, const Leg& leg, const FootPosture& foot,
              float angle, BonePose& sole) {
  const float flex = std::remainder(angle - sole.angle, 2 * kPi);
  const float loosened = SmoothStep(
      0,
      std::max(kFootLoosens * leg.hinge.reach(),
               Distance(leg.ankle, puppet.bones[leg.thigh_bone + 2].tip)),
      foot.lift);
  sole.angle += std::lerp(flex, std::clamp(flex, -kMaxLooseFlex, kMaxLooseFlex),
                          loosened);
}

}  // namespace

void PoseLeg(const Puppet& puppet, const BodyPlan& plan, int index,
             const Posture& posture, Pose& pose) noexcept {
  const Leg& leg = plan.legs[index];
  const Limb& limb = puppet.limbs[leg.limb];
  const Gesture& gesture = posture.gesture;
  if (!leg.slides) {
    BonePose& thigh = pose[leg.thigh_bone];
    thigh.position +=
        Rotated({0, leg.drop + plan.reveal * posture.moving}, thigh.angle);
  }
  const FootPosture foot =
      ApplyGesture(puppet, plan, leg, gesture, pose, posture.feet[index]);
  const bool striding = posture.moving > 0.5F;
  const bool turned_over = striding && leg.turns_over && plan.marching <= 0.5F;

  if (leg.slides) {
    Slide(puppet, plan, leg, foot.place + leg.raise * foot.lift, pose);
    return;
  }
  Vec2 hip = pose[leg.thigh_bone].position + plan.heading * foot.hip_slide;
  // A pixel-art body breathes over legs that keep still.
  if (puppet.pixel_art && posture.moving == 0 &&
      Distance(hip, leg.hip) < 1.5F) {
    hip = leg.hip;
  }
  // A stump has little ankle, so its foot tips as the whole leg does.
  const float swung = AngleBetween(leg.stand - leg.hip, foot.place - hip);
  const float most = MostRoll(puppet, leg);
  const float rolling =
      std::lerp(foot.pitch * plan.facing,
                std::clamp(swung, -kMaxStumpRoll, kMaxStumpRoll),
                kStumpRoll * leg.stiffness * posture.moving);
  const float roll =
      std::lerp(std::clamp(rolling, -most, most), rolling, gesture.limp);

  // A foot that hangs turns about its ankle; one near the ground rolls on it.
  const Vec2 rolled =
      turned_over ? Mirrored(leg.sole.Roll(-roll)) : leg.sole.Roll(roll);
  Vec2 ankle =
      foot.place + leg.raise * foot.lift + rolled * (1 - gesture.airborne);
  if (!plan.from_above) ankle.y = std::min(ankle.y, foot.place.y + rolled.y);
  const Span span = Fit(plan, leg, foot, posture, {hip, ankle});

  const bool knees_to_viewer = plan.end_on || plan.marching > 0.5F ||
                               (plan.square_on && posture.moving == 0);
  if (knees_to_viewer && plan.build != Build::kSprawling) {
    Foreshorten(puppet, leg, span.hip, span.ankle, pose);
  } else {
    Hinge hinge = leg.hinge;
    if (striding) hinge.bend = leg.walking_bend;
    Reach(puppet, leg.thigh_bone, hinge, span.hip, span.ankle, pose);
  }
  for (int bone = leg.thigh_bone; bone <= limb.last_bone(); ++bone) {
    if (bone >= leg.thigh_bone + 2) Hang(puppet, bone, 0, pose);
    pose[bone].scale = pose[bone].scale * leg.growth;
  }
  if (!leg.has_foot || plan.from_above) return;
  BonePose& sole = pose[leg.thigh_bone + 2];
  if (turned_over) {
    for (const int bone : {leg.thigh_bone, leg.thigh_bone + 1}) {
      TurnOver(puppet.bones[bone], pose[bone]);
    }
    sole.angle = pose[leg.thigh_bone + 1].angle;
    sole.scale.x = -1;
  }
  PoseFoot(
      puppet, leg, foot,
      (turned_over ? -leg.flattening : leg.flattening) + roll + foot.incline,
      sole);
}

}  // namespace gambol
