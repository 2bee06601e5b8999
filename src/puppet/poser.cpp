#include "puppet/poser.h"

#include <limits>

#include "puppet/limb_posing.h"

namespace gambol {
namespace {

// A head turns this share of the way to what it looks at, and never far.
constexpr float kLookShare = 0.24F;
constexpr float kMaxLook = 0.3F;        // Radians.
constexpr float kMaxNod = Radians(38);  // For each bone of the neck.
// A head undoes this share of the body's lean, to keep the eyes level.
constexpr float kHeadSteadying = 0.55F;
constexpr float kSkullLevelling = 0.6F;  // Likewise, of its neck's turn.
constexpr float kMaxLevelling = Radians(14);

// A limp neck drops this far at most, or a head that has none; the skull undoes
// a share of it, so that the chin lies on the ground.
constexpr float kMaxNeckDroop = Radians(72);
constexpr float kMaxHeadDroop = Radians(24);
constexpr float kChinUp = 0.55F;
// A gown or a blob makes this share of a lean, and bends at the waist for more.
constexpr float kLeanBelowWaist = 0.3F;
constexpr float kWaistBend = 1.4F;

// How far a body turns on the one that it hangs from.
constexpr float kBodySway = Radians(2);

// How a kind of limb trails what it hangs from.
struct Slack {
  float frequency;  // Hertz.
  float damping;
  float max_lag;  // Radians, over the whole limb.
  float wag;      // Likewise.
};

constexpr Slack kHeadSlack{5, 0.7F, Radians(9), 0};
constexpr Slack kTailSlack{3, 0.45F, Radians(34), Radians(13)};
constexpr Slack kWingSlack{4, 0.5F, Radians(18), Radians(8)};
constexpr Slack kLooseSlack{3.5F, 0.4F, Radians(22), Radians(3)};

constexpr float kLimpDroop = Radians(50);
// A tail or fin with less play cannot be lifted clear, so the body lies on it.
constexpr float kUnyielding = Radians(25);

// Radians of the rhythm by which each bone follows the one before.
constexpr float kWaveDelay = 0.9F;

// Pixel art is not turned by less than these.
constexpr float kTrunkSnap = Radians(30);
constexpr float kLimbSnap = Radians(7);

const Slack& SlackOf(LimbKind kind) {
  if (kind == LimbKind::kHead) return kHeadSlack;
  if (kind == LimbKind::kTail) return kTailSlack;
  return kind == LimbKind::kWing ? kWingSlack : kLooseSlack;
}

float Wave(const Posture& posture, int bones_along) {
  return Rotated(posture.rhythm, -kWaveDelay * static_cast<float>(bones_along))
      .y;
}

// The turn that lays the neck of a sunken body along the ground.
float NeckDroop(const Puppet& puppet, const BodyPlan& plan, const Limb& head) {
  if ((plan.downfall != Downfall::kSinks &&
       plan.downfall != Downfall::kPitches) ||
      plan.from_above) {
    return 0;
  }
  const Vec2 neck =
      puppet.bones[head.last_bone()].tip - puppet.bones[head.first_bone].pivot;
  const float most =
      std::min((plan.legs.empty() ? 3 : 1.5F) * head.play,
               head.bone_count > 1 ? kMaxNeckDroop : kMaxHeadDroop);
  return plan.facing *
         std::clamp(plan.facing * AngleBetween(Rotated(neck, plan.lying_angle),
                                               {plan.facing, 0.05F}),
                    0.0F, most);
}

// The nearest whole number of right angles, if that is `within` radians.
float SquaredUp(float angle, float within) {
  const float off = std::remainder(angle, kPi / 2);
  return std::abs(off) < within ? angle - off : angle;
}

// A part that is nearly unturned is copied pixel for pixel.
void SnapToPixels(const Puppet& puppet, Pose& pose) {
  for (std::size_t index = 0; index < pose.size(); ++index) {
    BonePose& bone = pose[index];
    bone.angle = SquaredUp(bone.angle, kLimbSnap);
    if (std::abs(std::remainder(bone.angle, kPi / 2)) > 1e-3F) continue;
    const Vec2 origin = Carry(puppet.bones[index], bone, {});
    bone.position += Vec2{std::round(origin.x), std::round(origin.y)} - origin;
  }
}

// Turns a bone towards where its tip has lagged to, by no more than `limit`.
void Trail(const Bone& bone, float limit, float seconds, Spring<Vec2>& tip,
           BonePose& pose) {
  const Vec2 due = Carry(bone, pose, bone.tip);
  tip.Step(due, seconds);
  const Vec2 along = due - pose.position;
  const float lag =
      Cross(along, tip.value - due) / std::max(Dot(along, along), 1.0F);
  if (limit > 0) pose.angle += limit * std::tanh(lag / limit);
}

// How much of a crouch the legs cannot give, 0 to 1.
float Leglessness(const BodyPlan& plan) {
  return plan.legs.empty() ? 1 : plan.stubbiness;
}

}  // namespace

Poser::Poser(const Puppet& puppet, const BodyPlan& plan)
    : puppet_(&puppet),
      plan_(&plan),
      pose_(RestPose(puppet)),
      tips_(puppet.bones.size()) {
  for (const Limb& limb : puppet.limbs) {
    const Slack& slack = SlackOf(limb.kind);
    for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
      tips_[bone] = {slack.frequency, slack.damping, puppet.bones[bone].tip};
    }
  }
}

void Poser::Step(const Posture& posture, float seconds) noexcept {
  const Puppet& puppet = *puppet_;
  paper_.Step(posture, seconds);
  PoseBody(posture);
  if (puppet.limbs[0].accordion) {
    paper_.Fold(puppet, *plan_, puppet.limbs[0], posture, pose_);
  }
  RestOnGround(posture);
  for (int index = 1; index < std::ssize(puppet.limbs); ++index) {
    const Limb& limb = puppet.limbs[index];
    for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
      Hang(puppet, bone, 0, pose_);
    }
    const auto leg = std::ranges::find(plan_->legs, index, &Leg::limb);
    const auto arm = std::ranges::find(plan_->arms, index, &Arm::limb);
    if (leg != plan_->legs.end()) {
      PoseLeg(puppet, *plan_, static_cast<int>(leg - plan_->legs.begin()),
              posture, pose_);
    } else if (arm != plan_->arms.end()) {
      PoseArm(puppet, *plan_, static_cast<int>(arm - plan_->arms.begin()),
              posture, pose_);
    } else if (limb.kind == LimbKind::kHead) {
      PoseHead(limb, posture, seconds);
    } else if (Trails(limb.kind)) {
      PoseLoose(limb, posture, seconds);
    } else if (limb.kind == LimbKind::kBody) {
      PoseFurtherBody(limb, posture, seconds);
    }
    if (limb.accordion) paper_.Fold(puppet, *plan_, limb, posture, pose_);
  }
  PoseProps(puppet, *plan_, posture, pose_);
  if (puppet.pixel_art) SnapToPixels(puppet, pose_);
  paper_.PoseDecals(puppet, posture, pose_);
  for (int lid = puppet.first_eyelid(); lid < std::ssize(pose_); ++lid) {
    Hang(puppet, lid, 0, pose_);
    pose_[lid].scale = posture.gesture.blink > 0.5F
                           ? pose_[puppet.bones[lid].parent].scale
                           : Vec2{1, 0};
  }
}

void Poser::PoseBody(const Posture& posture) noexcept {
  const Puppet& puppet = *puppet_;
  const BodyPlan& plan = *plan_;
  const Gesture& gesture = posture.gesture;
  const float crouch =
      plan.from_above ? 0 : gesture.crouch * plan.leg_length * plan.suppleness;
  // What short legs, or none, cannot give, the body gives by squashing.
  const float squash =
      gesture.squash + 0.3F * Leglessness(plan) * gesture.crouch;
  const float height = std::clamp(1 - squash, 0.35F, 1.7F);

  BonePose& root = pose_[0];
  root.scale = {1 / height, height};
  const float lean = Radians(gesture.lean * plan.uprightness) * plan.facing;
  const float at_waist = plan.has_waist ? lean * (1 - kLeanBelowWaist) : 0;
  root.angle = lean - at_waist +
               (Radians(gesture.spin) + posture.tilt) * plan.facing +
               gesture.fall * plan.lying_angle;
  if (puppet.pixel_art) {
    root.angle = SquaredUp(root.angle, kTrunkSnap);
    // A lone blob has nothing else to move with.
    if (puppet.limbs.size() > 1) root.scale = {1, 1};
  }
  // Short legs cannot carry the body as far from its feet.
  const float tethered = plan.legs.empty()
                             ? plan.height
                             : std::min(plan.height, 3.5F * plan.leg_length);

  const Vec2 centre =
      plan.centre + posture.sway +
      plan.ahead * (gesture.forward *
                    std::lerp(tethered, plan.height, gesture.airborne)) +
      Vec2{0, (plan.legs.empty() ? 0 : crouch) - gesture.up * plan.height};
  root.position = {};
  root.position = centre - Carry(puppet.bones[0], root, plan.centre);

  for (int bone = 1; bone < puppet.limbs[0].bone_count; ++bone) {
    Hang(puppet, bone, 0, pose_);
    const Bone& rest = puppet.bones[bone];
    const float rearing = std::max(-Normalized(rest.tip - rest.pivot).y, 0.0F);
    pose_[bone].angle =
        root.angle + kWaistBend * at_waist * rearing +
        (puppet.pixel_art ? 0 : posture.ripple) * Wave(posture, -bone);
    pose_[bone].scale = root.scale;
  }
}

// Keeps the trunk out of the ground, and lowers a limp one onto it.
void Poser::RestOnGround(const Posture& posture) noexcept {
  const Puppet& puppet = *puppet_;
  if (plan_->from_above) return;
  float lowest = -std::numeric_limits<float>::infinity();
  for (const Limb& limb : puppet.limbs) {
    // A head that hangs on a long body's neck is laid down afterwards.
    const bool bears =
        limb.kind == LimbKind::kBody ||
        (Trails(limb.kind) && limb.play < kUnyielding &&
         plan_->downfall != Downfall::kSinks) ||
        (limb.kind == LimbKind::kHead && plan_->downfall != Downfall::kSinks);
    for (int bone = limb.first_bone; bears && bone <= limb.last_bone();
         ++bone) {
      if (limb.first_bone > 0) Hang(puppet, bone, 0, pose_);
      lowest = std::max(lowest, LowestPoint(puppet.bones[bone], pose_[bone]).y);
    }
  }
  const float gap = plan_->floor -
                    posture.gesture.up * plan_->height * posture.gesture.limp -
                    lowest;
  const float drop = gap < 0 ? gap : gap * posture.gesture.limp;
  for (int bone = 0; bone < puppet.limbs[0].bone_count; ++bone) {
    pose_[bone].position.y += drop;
  }
}

// It squashes with the root, and sways a little after it.
void Poser::PoseFurtherBody(const Limb& limb, const Posture& posture,
                            float seconds) noexcept {
  const float sway =
      std::min(kBodySway, limb.play) / static_cast<float>(limb.bone_count);
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    Hang(*puppet_, bone, sway * Wave(posture, 1) * (1 - posture.gesture.limp),
         pose_);
    pose_[bone].scale = pose_[0].scale;
    Trail(puppet_->bones[bone], sway, seconds, tips_[bone], pose_[bone]);
  }
}

void Poser::PoseHead(const Limb& limb, const Posture& posture,
                     float seconds) noexcept {
  const Puppet& puppet = *puppet_;
  const BodyPlan& plan = *plan_;
  const Gesture& gesture = posture.gesture;
  float turn =
      Radians(gesture.nod - kHeadSteadying * gesture.lean * plan.uprightness) *
      plan.facing;
  if (posture.look_at) {
    const Vec2 towards = *posture.look_at - pose_[limb.last_bone()].position;
    turn += std::clamp(kLookShare * AngleBetween({plan.facing, 0}, towards),
                       -kMaxLook, kMaxLook);
  }
  const auto share = 1 / static_cast<float>(limb.bone_count);
  const float most = std::min(limb.play, kMaxNod) / share;
  turn = std::clamp(turn, -most, most);
  const float droop = NeckDroop(puppet, plan, limb) * gesture.limp;
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    const float laid = bone == limb.first_bone    ? droop
                       : bone == limb.last_bone() ? -kChinUp * droop
                                                  : 0;
    // A serpent's skull stays level, whatever its neck does.
    const bool levels = plan.locomotion == Locomotion::kSlither &&
                        bone > limb.first_bone && bone == limb.last_bone();
    Hang(puppet, bone,
         (levels ? std::clamp(-kSkullLevelling * turn, -kMaxLevelling,
                              kMaxLevelling)
                 : turn * share) +
             laid,
         pose_);
    Trail(puppet.bones[bone], kHeadSlack.max_lag * share, seconds, tips_[bone],
          pose_[bone]);
  }
  if (!plan.from_above) LiftOutOfGround(puppet, limb, plan.floor, pose_);
  if (puppet.pixel_art) ShiftInsteadOfTurning(limb, posture);
}

// A pixel-art head would boil if it turned, so it shifts by a pixel or two the
// way that a lean, nod or squash would have taken it.
void Poser::ShiftInsteadOfTurning(const Limb& head,
                                  const Posture& posture) noexcept {
  const Gesture& gesture = posture.gesture;
  const float unit = std::max(plan_->height / 40, 1.0F);
  // What short legs, or none, cannot crouch, the head ducks.
  const float ducking =
      std::clamp(8 * gesture.squash + 5 * Leglessness(*plan_) * gesture.crouch,
                 0.0F, 1.5F);
  const Vec2 shift{
      plan_->facing * unit *
          std::clamp((gesture.lean + gesture.nod) / 12, -2.0F, 2.5F),
      std::clamp(50 * gesture.squash, 0.0F, 1.0F) + unit * ducking};
  for (int bone = head.first_bone; bone <= head.last_bone(); ++bone) {
    Hang(*puppet_, bone, 0, pose_);
    if (bone == head.first_bone) {
      pose_[bone].position += shift * (1 - gesture.limp);
    }
  }
}

void Poser::PoseLoose(const Limb& limb, const Posture& posture,
                      float seconds) noexcept {
  const Puppet& puppet = *puppet_;
  const Slack& slack = SlackOf(limb.kind);
  const float share = puppet.motion.style.follow_through *
                      std::min(limb.play / slack.max_lag, 1.0F) /
                      static_cast<float>(limb.bone_count);
  const float alive = 1 - posture.gesture.limp;
  // A pair of wings or ears moves as mirror images.
  const Bone& root = puppet.bones[limb.first_bone];
  const float sense = root.tip.x < root.pivot.x ? -1 : 1;
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    const Bone& rest = puppet.bones[bone];
    Hang(puppet, bone,
         slack.wag * share * sense * posture.wag * alive *
             Wave(posture, bone - limb.first_bone),
         pose_);
    // It streams behind a runner, and droops when limp.
    const Vec2 pull = plan_->heading * (-0.35F * posture.running) +
                      Vec2{0, posture.gesture.limp};
    const Vec2 along =
        Normalized(Carry(rest, pose_[bone], rest.tip) - pose_[bone].position);
    pose_[bone].angle += slack.max_lag * share * Cross(along, pull);
    Trail(rest, slack.max_lag * share, seconds, tips_[bone], pose_[bone]);
  }
  if (plan_->from_above) return;
  SagToGround(puppet, limb, plan_->floor, kLimpDroop * posture.gesture.limp,
              pose_);
  LiftOutOfGround(puppet, limb, plan_->floor, pose_);
}

}  // namespace gambol
