#include "puppet/limb_posing.h"

namespace gambol {
namespace {

// Degrees each way, for an arm that hangs free and for one that is busy.
constexpr float kWalkingSwing = 24;
constexpr float kRunningSwing = 42;
constexpr float kBusySwing = 7;
// Degrees by which a free elbow bends.
constexpr float kWalkingElbow = 16;
constexpr float kRunningElbow = 80;
// The fist does not turn with its prop, so the prop may turn only so far.
constexpr float kMaxWrist = Radians(45);
// A wrist undoes this share of the arm's swing.
constexpr float kPropSteadying = 0.65F;
// An arm drawn in a curve would kink if its elbow were straightened by more.
constexpr float kMostUnbending = Radians(35);
constexpr float kLimpSag = Radians(25);
constexpr float kShortestArm = 0.12F;  // Of the height, to hang by its weight.
// An arm seen from the front swings mostly out of the picture's plane.
constexpr float kFrontViewShare = 0.45F;
// Of a swing that goes in behind the body, and of one across it.
constexpr float kHiddenSwing = 0.3F;
constexpr float kCrossingSwing = 0.7F;

// A bone's angle as the gesture strikes: from `angle` towards a reading of the
// dial on which 0 is down and 90 forward. It goes round by the back only if
// `overhead`. The reading fades in with `strike`, as every channel does from
// standing.
float OnDial(const BodyPlan& plan, const Bone& bone, float angle, float degrees,
             float strike, bool overhead = false) {
  const float drawn =
      -plan.facing * AngleBetween({0, 1}, bone.tip - bone.pivot);
  const float down =
      plan.facing *
      (drawn < (overhead ? kPi / 4 : -kPi / 2) ? drawn + 2 * kPi : drawn);
  return std::lerp(angle, down, strike) - plan.facing * Radians(degrees);
}

// How far forward the elbow is bent in the picture, in radians.
float DrawnElbow(const BodyPlan& plan, const Bone& upper, const Bone& lower) {
  return -plan.facing *
         AngleBetween(upper.tip - upper.pivot, lower.tip - lower.pivot);
}

// From 0 for a mere stub to 1.
float Heft(const BodyPlan& plan, const Arm& arm) {
  return SmoothStep(0, kShortestArm * plan.height, arm.hinge.reach());
}

Vec2 Hand(const Puppet& puppet, const Arm& arm, const Pose& pose) {
  const Bone& lower = puppet.bones[arm.upper_bone + 1];
  return Carry(lower, pose[arm.upper_bone + 1], lower.tip);
}

// Keeps whichever way the elbow is bent now.
void MoveHand(const Puppet& puppet, const Arm& arm, Vec2 hand, Pose& pose) {
  const Vec2 shoulder = pose[arm.upper_bone].position;
  const Hinge hinge = MeasureHinge(shoulder, pose[arm.upper_bone + 1].position,
                                   Hand(puppet, arm, pose));
  Reach(puppet, arm.upper_bone, hinge, shoulder, hand, pose);
}

// Hangs what an arm holds from it again, turned about the hand by `wrist`.
void Hold(const Puppet& puppet, const Arm& arm, float wrist, Pose& pose) {
  const Vec2 hand = Hand(puppet, arm, pose);
  for (const Limb& limb : puppet.limbs) {
    if (limb.kind != LimbKind::kProp) continue;
    const int parent = puppet.bones[limb.first_bone].parent;
    const bool in_hand = puppet.limbs[arm.limb].Has(parent);
    if (!in_hand && parent != arm.prop_bone) continue;
    Hang(puppet, limb.first_bone, in_hand ? wrist : 0, pose);
    Vec2& grip = pose[limb.first_bone].position;
    if (in_hand) grip = hand + Rotated(grip - hand, wrist);
  }
}

void PoseProp(const Puppet& puppet, const BodyPlan& plan, int index,
              const Posture& posture, Pose& pose) {
  const Gesture& gesture = posture.gesture;
  const Arm& arm = plan.arms[index];
  const Bone& rest = puppet.bones[arm.prop_bone];
  const BonePose& prop = pose[arm.prop_bone];
  const float levelled = SmoothStep(0, 0.5F, gesture.strike);
  // A bowl stays level, and a staff keeps its distance from the head.
  const float steady = arm.wields ? pose[0].angle : 0;
  const float steadied =
      arm.wields ? kPropSteadying * (1 - gesture.limp)
                 : std::max(kPropSteadying * posture.moving, levelled);
  const float carried = std::lerp(prop.angle, steady, steadied);
  const float aimed =
      index == plan.striking_arm && (arm.wields || gesture.blade != 0)
          ? OnDial(plan, rest, carried, gesture.blade, gesture.strike)
          : carried;
  const Vec2 along = Rotated(rest.tip - rest.pivot, aimed);
  const float laid =
      gesture.limp * AngleBetween(along, {std::copysign(1.0F, along.x), 0});
  // What is not held at the hand would swing away from it.
  const float most =
      (arm.overhead ? std::lerp(kMaxWrist, kPi, gesture.strike)
                    : std::min(kMaxWrist, arm.range)) *
      Heft(plan, arm) *
      SmoothStep(arm.hinge.reach(), arm.hinge.reach() / 2,
                 Distance(rest.pivot, puppet.bones[arm.upper_bone + 1].tip));
  const auto hold_at = [&](float angle) {
    const float wrist =
        std::remainder(angle - pose[arm.upper_bone + 1].angle, 2 * kPi);
    Hold(puppet, arm, std::clamp(wrist, -most, most), pose);
  };
  hold_at(aimed + laid);

  const float sunk = std::min(
      LowestPoint(rest, prop).y - plan.floor,
      std::min(2 * arm.range, 0.7F) * Heft(plan, arm) * arm.hinge.reach());
  if (sunk <= 0 || plan.from_above) return;
  const float held = prop.angle;
  MoveHand(puppet, arm, Hand(puppet, arm, pose) - Vec2{0, sunk}, pose);
  hold_at(held);
}

// Radians from the drawn pose.
struct ArmTurns {
  float shoulder = 0;
  float elbow = 0;
};

bool SeenFromSide(const Puppet& puppet) {
  return puppet.view == View::kSide || puppet.view == View::kThreeQuarter;
}

bool IsEmpty(const BodyPlan& plan, const Arm& arm) {
  return arm.prop_bone == kNoBone && !arm.rigid && plan.build == Build::kBiped;
}

// The share that an arm makes of a turn in towards the body.
float InwardShare(const Arm& arm) {
  if (!arm.flanks) return 1;
  if (!arm.behind) return kCrossingSwing;
  return arm.rigid ? 0 : kHiddenSwing;
}

ArmTurns SwingWithGait(const Puppet& puppet, const BodyPlan& plan,
                       const Arm& arm, const Posture& posture) {
  const Bone& upper = puppet.bones[arm.upper_bone];
  const bool from_side = SeenFromSide(puppet);
  const float freedom = arm.freedom * (from_side ? 1 : kFrontViewShare);
  // From the front, opposed arms would seem to clap, so they sway together.
  float side = arm.side == Side::kNear ? 1 : -1;
  if (!from_side) side = 0.6F;
  const float forward =
      -plan.facing;  // The sign of a turn that swings it ahead.
  const float sweep = std::lerp(
      kBusySwing * (1 + posture.running) * (IsEmpty(plan, arm) ? 1.5F : 1),
      std::lerp(kWalkingSwing, kRunningSwing, posture.running), freedom);
  // The forearm trails the upper arm, and opens as it goes back.
  ArmTurns turns{
      forward * Radians(sweep * posture.arm_swing * side -
                        10 * posture.running * freedom),
      forward * Radians(0.4F * sweep *
                        (posture.arm_swing - 0.6F * posture.arm_speed) * side)};
  if (!from_side) return turns;

  if (turns.shoulder * arm.raising < 0) turns.shoulder *= InwardShare(arm);
  // An arm that carries something keeps it where the artist put it.
  const float relax =
      arm.prop_bone == kNoBone && !arm.rigid ? freedom * posture.moving : 0;
  turns.shoulder += OnDial(plan, upper, 0, 0, relax * InwardShare(arm));
  const float unbent =
      Radians(std::lerp(kWalkingElbow, kRunningElbow, posture.running)) -
      DrawnElbow(plan, upper, puppet.bones[arm.upper_bone + 1]);
  turns.elbow += forward * unbent * relax * (unbent > 0 ? 1 : 0.5F);
  return turns;
}

// From shoulder to hand, as drawn.
Bone Chord(const Puppet& puppet, const Arm& arm) {
  return {.pivot = puppet.bones[arm.upper_bone].pivot,
          .tip = puppet.bones[arm.upper_bone + 1].tip};
}

// From 1 for an arm drawn level or lower, to nearly 0 for one that is already
// up, and would be lost behind the head if it rose further.
float Headroom(const Bone& chord) {
  return std::lerp(
      0.2F, 1.0F,
      SmoothStep(-0.75F, -0.3F, Normalized(chord.tip - chord.pivot).y));
}

ArmTurns Gesturing(const BodyPlan& plan, const Arm& arm, float headroom,
                   const Gesture& gesture) {
  const float obedience =
      headroom * std::lerp(IsEmpty(plan, arm) ? 0.35F : 0.15F,
                           arm.overhung && arm.flanks ? 0.6F : 1.0F,
                           arm.freedom);
  const float stagger =
      gesture.stagger * (arm.side == Side::kNear ? 1.0F : -1.0F);
  float raised = gesture.arms + stagger;
  // Drawn back, it would cross the body.
  if (arm.flanks || plan.from_above) raised = std::max(raised, raised / 5);
  // The arm that reaches further is the straighter.
  return {arm.settling + arm.raising * Radians(raised) * obedience,
          arm.raising * Radians(gesture.elbows - stagger) * obedience};
}

}  // namespace

void PoseArm(const Puppet& puppet, const BodyPlan& plan, int index,
             const Posture& posture, Pose& pose) noexcept {
  const Arm& arm = plan.arms[index];
  const Gesture& gesture = posture.gesture;
  const Bone& upper = puppet.bones[arm.upper_bone];
  const float forward = -plan.facing;
  const float drawn_elbow =
      DrawnElbow(plan, upper, puppet.bones[arm.upper_bone + 1]);
  const Bone chord = Chord(puppet, arm);
  const float headroom = Headroom(chord);
  const ArmTurns swung = SwingWithGait(puppet, plan, arm, posture);
  const ArmTurns gestured = Gesturing(plan, arm, headroom, gesture);
  float shoulder = swung.shoulder + gestured.shoulder;
  float elbow = swung.elbow + gestured.elbow;

  // A limp arm lies along the body.
  const float slack =
      puppet.pixel_art
          ? 0
          : gesture.limp * headroom * std::lerp(InwardShare(arm), 1.0F, 0.5F);
  if (plan.downfall == Downfall::kTopples) {
    shoulder = OnDial(plan, upper, shoulder, 0, 0.8F * slack * Heft(plan, arm));
  }
  elbow -= forward * drawn_elbow * 0.7F * slack;
  if (index == plan.striking_arm) {
    const float body = pose[upper.parent].angle;
    shoulder = OnDial(plan, arm.rigid ? chord : upper, body + shoulder,
                      gesture.aim, gesture.strike, arm.overhead) -
               body;
    const float straightened = plan.square_on && plan.build == Build::kBiped
                                   ? std::min(drawn_elbow, kMostUnbending)
                                   : drawn_elbow;
    elbow = std::lerp(elbow, -forward * straightened, gesture.strike) +
            forward * Radians(gesture.cock);
  }

  shoulder =
      std::clamp(std::remainder(shoulder, 2 * kPi), -arm.range, arm.range);
  elbow = arm.rigid ? 0 : std::clamp(elbow, -2 * arm.range, 2 * arm.range);
  const Limb& limb = puppet.limbs[arm.limb];
  for (int bone = limb.first_bone; bone <= limb.last_bone(); ++bone) {
    Hang(puppet, bone,
         bone == arm.upper_bone       ? shoulder
         : bone == arm.upper_bone + 1 ? elbow
                                      : 0,
         pose);
  }
  if (plan.from_above) return;
  if (!puppet.pixel_art && (SeenFromSide(puppet) || arm.behind)) {
    SagToGround(puppet, limb, plan.floor, kLimpSag * gesture.limp, pose);
  }
  LiftOutOfGround(puppet, limb, plan.floor, pose);
}

void PoseProps(const Puppet& puppet, const BodyPlan& plan,
               const Posture& posture, Pose& pose) noexcept {
  for (int index = 0; index < std::ssize(plan.arms); ++index) {
    if (plan.arms[index].prop_bone != kNoBone) {
      PoseProp(puppet, plan, index, posture, pose);
    }
  }
  for (const Arm& arm : plan.arms) {
    if (arm.grip_bone == kNoBone || arm.prop_bone != kNoBone) continue;
    const Vec2 grip = Carry(puppet.bones[arm.grip_bone], pose[arm.grip_bone],
                            puppet.bones[arm.upper_bone + 1].tip);
    Reach(puppet, arm.upper_bone, arm.hinge, pose[arm.upper_bone].position,
          grip, pose);
  }
}

}  // namespace gambol
