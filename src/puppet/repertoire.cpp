#include "puppet/repertoire.h"

#include "puppet/actions.h"
#include "puppet/extent.h"
#include "puppet/game_actions.h"

namespace gambol {
namespace {

// Of the figure's height. A shorter arm would hit nothing.
constexpr float kUsefulArm = 0.17F;
constexpr float kBetterThanAKick = 0.19F;

constexpr float kShownArm = 0.4F;  // Less, and its paint is mostly a guess.

constexpr float kUsefulRange = Radians(55);
constexpr float kOverheadRange = Radians(100);
constexpr float kRoomToKick =
    0.97F;  // With less, the knee comes through a hem.

constexpr float kRoomToPounce = 0.88F;
constexpr float kShortBack = 1.2F;  // Leg lengths: a horse's, and not a cat's.
constexpr float kNimble = 0.3F;     // Stubbiness. Shorter legs reach nothing.

Action BeastsAttack(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.stubbiness >= kNimble || plan.stride_room <= kRoomToPounce) {
    return actions::Charge();
  }
  const float back = 2 * MeanOver(plan.legs, [&](const Leg& leg) {
                       return std::abs(leg.hip.x - plan.centre.x);
                     });
  return back < kShortBack * plan.leg_length && !puppet.pixel_art
             ? actions::Rear(back / plan.height)
             : actions::Pounce();
}

bool Kicks(const BodyPlan& plan) {
  return plan.build == Build::kBiped && plan.stubbiness < kNimble &&
         plan.stride_room > kRoomToKick && plan.legs[0].stiffness < 0.6F;
}

Action UnarmedAttack(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.from_above) return actions::Dart();
  if (plan.build == Build::kQuadruped) return BeastsAttack(puppet, plan);
  if (plan.locomotion == Locomotion::kSlither) return actions::Lash();
  if (plan.downfall == Downfall::kPitches) return actions::Bite();
  return Kicks(plan) ? actions::Kick() : actions::Butt();
}

// Drawn back, a fist behind the body would be lost.
Action JabWith(const Arm& arm) { return actions::Jab(arm.behind ? -25 : 30); }

// Overhead and down, unless the arm would be lost in the head on the way up.
Action OpenBlow(const Arm& arm) {
  return arm.overhung ? JabWith(arm) : actions::Swipe();
}

// An arm behind the body, on its far side from the blow, would strike unseen.
bool StrikesUnseen(const Puppet& puppet, const BodyPlan& plan, const Arm& arm) {
  const Extent body = ExtentOf(puppet, IsBody);
  const float behind =
      (body.centre().x - puppet.bones[arm.upper_bone].pivot.x) * plan.facing;
  return arm.behind && behind > 0 &&
         behind + body.size().x / 2 > arm.hinge.reach();
}

Action Attack(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.striking_arm < 0) return UnarmedAttack(puppet, plan);
  const Arm& arm = plan.arms[plan.striking_arm];
  if (arm.overhead && arm.range > kOverheadRange) {
    // Otherwise the weapon must stay over the head to be seen.
    return actions::Cleave(arm.SwingsThrough() ? 65 : 185);
  }
  if (arm.overhead || arm.range < kUsefulRange ||
      StrikesUnseen(puppet, plan, arm)) {
    const bool armed = arm.prop_bone != kNoBone && plan.build == Build::kBiped;
    return armed ? actions::Heave() : UnarmedAttack(puppet, plan);
  }
  if (arm.prop_bone != kNoBone) {
    if (!arm.wields) return actions::Shove();
    const bool would_cross_face =
        (arm.overhung && !arm.behind) || !puppet.Has(LimbKind::kHead);
    return actions::Chop(would_cross_face ? 0 : 30);
  }
  const bool is_beast =
      plan.build == Build::kQuadruped || plan.downfall == Downfall::kPitches;
  if (is_beast || puppet.limbs[arm.limb].shown < kShownArm ||
      arm.hinge.reach() <
          (Kicks(plan) ? kBetterThanAKick : kUsefulArm) * plan.height) {
    return UnarmedAttack(puppet, plan);
  }
  const Bone& upper = puppet.bones[arm.upper_bone];
  const Vec2 pointing = Normalized(upper.tip - upper.pivot);
  if (pointing.y > 0.7F) {
    if (arm.freedom < 0.15F) return UnarmedAttack(puppet, plan);
    if (plan.square_on) return OpenBlow(arm);
    if (!arm.flanks) return actions::Punch();
    // From the body's edge, a fist drawn back or thrown would cross the chest.
    return arm.raising == -plan.facing ? JabWith(arm)
                                       : UnarmedAttack(puppet, plan);
  }
  return pointing.x * plan.facing > -0.3F ? OpenBlow(arm)
                                          : UnarmedAttack(puppet, plan);
}

Action Death(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.from_above) return actions::Curl();
  if (plan.downfall == Downfall::kTopples) return actions::Topple();
  if (plan.downfall == Downfall::kPitches) return actions::Pitch();
  if (plan.downfall == Downfall::kTurnsOver) return actions::Flip();
  if (!plan.legs.empty()) return actions::Collapse({});
  if (plan.has_waist) return actions::Collapse({.lean = 62, .squash = 0.4F});
  // A face would not bear being flattened as a blob is.
  return actions::Collapse({.squash = puppet.limbs.size() > 1 ? 0.2F : 0.3F});
}

bool HasUsefulArm(const BodyPlan& plan) {
  if (plan.striking_arm < 0) return false;
  const Arm& arm = plan.arms[plan.striking_arm];
  return arm.prop_bone != kNoBone ||
         (plan.build != Build::kQuadruped &&
          arm.hinge.reach() >= kUsefulArm / 2 * plan.height);
}

Action Climb(const BodyPlan& plan) {
  // What is seen from the front, or from above, already faces its wall.
  const bool upright =
      plan.from_above || plan.square_on || plan.uprightness > 0.6F;
  if (plan.legs.empty()) return actions::Inch(upright ? 0 : -90);
  if (plan.from_above) return actions::Scramble(0);
  return upright || plan.build == Build::kBiped ? actions::Ladder()
                                                : actions::Scramble(-90);
}

Action Wave(const BodyPlan& plan) {
  if (HasUsefulArm(plan)) return actions::WaveArm();
  return plan.build == Build::kQuadruped ? actions::WavePaw()
                                         : actions::Wiggle();
}

std::vector<std::string> ActionsIn(const Puppet& puppet, MoveSet set) {
  switch (set) {
    case MoveSet::kBasic:
      return {"jump", "attack", "death"};
    case MoveSet::kPlatformer:
      return {"jump_start", "jump_rise", "jump_fall", "land",        "attack",
              "shoot",      "hurt",      "crouch",    "climb_start", "climb",
              "climb_stop", "turn",      "death"};
    case MoveSet::kTopDown:
      return {"attack", "shoot", "hurt", "wave", "death"};
    case MoveSet::kAll:
      break;
  }
  std::vector<std::string> names;
  for (const Action& action : Repertoire(puppet, ReadBodyPlan(puppet))) {
    names.push_back(action.name);
  }
  return names;
}

}  // namespace

std::vector<Action> Repertoire(const Puppet& puppet, const BodyPlan& plan) {
  const std::vector<Action>& owned = puppet.motion.actions;
  const auto own_climb = std::ranges::find(owned, "climb", &Action::name);
  const Action climb = own_climb == owned.end() ? Climb(plan) : *own_climb;
  std::vector<Action> known{
      plan.build == Build::kQuadruped ? actions::Bound() : actions::Jump(),
      actions::JumpStart(),
      actions::JumpRise(),
      actions::JumpFall(),
      actions::Land(),
      Attack(puppet, plan),
      HasUsefulArm(plan) ? actions::Aim() : actions::Spit(),
      actions::Hurt(),
      actions::Crouch(plan.build == Build::kBiped ? 0.46F : 0.34F),
      actions::ClimbStart(climb),
      climb,
      actions::ClimbStop(climb),
      Wave(plan),
      plan.from_above ? actions::Swivel() : actions::PaperTurn(),
      Death(puppet, plan)};
  for (const Action& own : owned) {
    const auto same = std::ranges::find(known, own.name, &Action::name);
    if (same == known.end()) {
      known.push_back(own);
    } else {
      *same = own;
    }
  }
  return known;
}

std::vector<std::string> StatesOf(const Puppet& puppet, MoveSet set) {
  std::vector<std::string> states = ActionsIn(puppet, set);
  states.insert(states.begin(), kLoopNames.begin(), kLoopNames.end());
  for (const Action& own : puppet.motion.actions) {
    if (std::ranges::count(states, own.name) == 0) states.push_back(own.name);
  }
  return states;
}

}  // namespace gambol
