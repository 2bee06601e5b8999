#include "puppet/limb_posing.h"

namespace gambol {
namespace {

// In leg lengths. A hip rides up into the body by this much at most, so that a
// knee that bears weight can stay straight while the body bobs.
constexpr float kMaxHipRetreat = 0.035F;
// In leg lengths. From this height a foot out of reach is drawn in, where one
// on the ground draws the hip out instead.
constexpr float kClearOfGround = 0.06F;
// Likewise. From this height an ankle flexes no further than the angle after.
constexpr float kFootLoosens = 0.12F;
constexpr float kMaxLooseFlex = Radians(12);
// A leg never folds shorter than this share of its reach.
constexpr float kTightestFold = 0.35F;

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
  const Vec2 ahead = plan.from_above ? plan.heading : Vec2{plan.facing, 0};
  // Legs drawn from the front have no room to pass each other.
  const float room = plan.square_on ? 0.2F : plan.stride_room;
  const Vec2 spread = Vec2{gesture.spread * reach * outward, 0} +
                      ahead * (gesture.scissor * alternate * reach * room);
  const Vec2 tuck = (plan.build == Build::kSprawling ? leg.hip - leg.stand
                                                     : leg.raise * reach) *
                    (gesture.tuck + gesture.pedal * alternate);

  const int body = puppet.bones[leg.thigh_bone].parent;
  Vec2 dangle = leg.stand - leg.hip + Vec2{0, plan.stand_rise};
  // Limp, a pair of legs falls together.
  if (plan.build == Build::kBiped) {
    dangle = Lerp(dangle, {0, Length(dangle)}, 0.8F * gesture.limp);
  }
  const Vec2 hanging = pose[leg.thigh_bone].position +
                       Rotated(dangle + spread + tuck, pose[body].angle);
  Vec2 place = Lerp(foot.place + spread + tuck, hanging, gesture.airborne);
  // An animal's other forelegs go most of the way with the leading one.
  const float stepping =
      leg.leads ? 1 : (plan.build == Build::kQuadruped && leg.fore ? 0.7F : 0);
  if (!plan.from_above) {
    place += Vec2{gesture.step * plan.facing, -gesture.stamp} *
             (stepping * reach * plan.stride_room);
  }
  foot.pitch += Radians(gesture.point) +
                gesture.airborne * std::remainder(pose[body].angle, 2 * kPi) *
                    plan.facing;
  if (plan.from_above) {
    foot.place = place;
    return foot;
  }
  // A limp leg lies on the floor, wherever in depth it stood.
  const float ground =
      std::lerp(foot.place.y, plan.floor - leg.sole.depth(), gesture.limp);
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

}  // namespace

void PoseLeg(const Puppet& puppet, const BodyPlan& plan, int index,
             const Posture& posture, Pose& pose) noexcept {
  const Leg& leg = plan.legs[index];
  const Gesture& gesture = posture.gesture;
  const FootPosture foot =
      ApplyGesture(puppet, plan, leg, gesture, pose, posture.feet[index]);
  const float reach = leg.hinge.reach();
  const float roll = foot.pitch * plan.facing;

  // A foot that hangs turns about its ankle; one near the ground rolls on it.
  const Vec2 rolled = leg.sole.Roll(roll);
  Vec2 ankle =
      foot.place + leg.raise * foot.lift + rolled * (1 - gesture.airborne);
  if (!plan.from_above) ankle.y = std::min(ankle.y, foot.place.y + rolled.y);

  Vec2 hip = pose[leg.thigh_bone].position + plan.heading * foot.hip_slide;
  // A pixel-art body breathes over legs that keep still.
  if (puppet.pixel_art && posture.moving == 0 &&
      Distance(hip, leg.hip) < 1.5F) {
    hip = leg.hip;
  }
  const Vec2 axis = Normalized(ankle - hip);
  const float span = Distance(hip, ankle);
  const float longest = plan.build == Build::kBiped
                            ? std::max(leg.extension, 0.99F * reach)
                            : reach;
  const float excess = span - std::clamp(span, kTightestFold * reach, longest);
  const float free = SmoothStep(0, kClearOfGround * reach, foot.lift);
  float give = std::max(excess, 0.0F) * (1 - free);
  if (posture.acting) give = std::min(give, kMaxHipRetreat * reach);
  ankle -= axis * (std::max(excess, 0.0F) - give);
  hip += axis * give;
  hip -=
      axis * (std::clamp(leg.extension - span, 0.0F, kMaxHipRetreat * reach) *
              foot.bearing);

  const bool knees_to_viewer =
      plan.end_on || (SeenEndOn(puppet.view) && posture.moving == 0);
  if (knees_to_viewer && plan.build != Build::kSprawling) {
    Foreshorten(puppet, leg, hip, ankle, pose);
  } else {
    Hinge hinge = leg.hinge;
    if (posture.moving > 0.5F) hinge.bend = leg.walking_bend;
    Reach(puppet, leg.thigh_bone, hinge, hip, ankle, pose);
  }

  for (int bone = leg.thigh_bone + 2;
       bone <= puppet.limbs[leg.limb].last_bone(); ++bone) {
    Hang(puppet, bone, 0, pose);
  }
  if (!leg.has_foot || plan.from_above) return;
  // Clear of the ground, a foot goes with its shin as far as its ankle demands.
  BonePose& sole = pose[leg.thigh_bone + 2];
  const float flex = std::remainder(
      leg.flattening + roll + foot.incline - sole.angle, 2 * kPi);
  const float loosened = SmoothStep(
      0,
      std::max(kFootLoosens * reach,
               Distance(leg.ankle, puppet.bones[leg.thigh_bone + 2].tip)),
      foot.lift);
  sole.angle += std::lerp(flex, std::clamp(flex, -kMaxLooseFlex, kMaxLooseFlex),
                          loosened);
}

}  // namespace gambol
