#include "puppet/repertoire.h"

#include "puppet/actions.h"

namespace gambol {
namespace {

// Of the figure's height. A shorter arm would hit nothing.
constexpr float kUsefulArm = 0.2F;

Action UnarmedAttack(const BodyPlan& plan) {
  if (plan.build == Build::kQuadruped) return actions::Pounce();
  const bool stands_tall = plan.build == Build::kBiped && plan.lying_angle != 0;
  return stands_tall && plan.stubbiness < 0.3F ? actions::Kick()
                                               : actions::Butt();
}

Action Attack(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.striking_arm < 0) return UnarmedAttack(plan);
  const Arm& arm = plan.arms[plan.striking_arm];
  if (arm.prop_bone != kNoBone) return actions::Chop();
  if (plan.build == Build::kQuadruped ||
      arm.hinge.reach() < kUsefulArm * plan.height) {
    return UnarmedAttack(plan);
  }
  const Bone& upper = puppet.bones[arm.upper_bone];
  const Vec2 pointing = Normalized(upper.tip - upper.pivot);
  if (pointing.y > 0.7F) {
    return arm.freedom > 0.3F ? actions::Punch() : UnarmedAttack(plan);
  }
  return pointing.x * plan.facing > -0.3F ? actions::Swipe()
                                          : UnarmedAttack(plan);
}

Action Death(const BodyPlan& plan) {
  if (plan.from_above) return actions::Curl();
  if (plan.lying_angle == 0) {
    if (plan.legs.empty()) return actions::Collapse({.squash = 0.4F});
    // With no forelegs to catch it, a bird pitches onto its face.
    return actions::Collapse(
        {.lean = plan.build == Build::kBiped ? 30 / plan.uprightness : 10});
  }
  return std::abs(plan.lying_angle) > Radians(135) ? actions::Flip()
                                                   : actions::Topple();
}

}  // namespace

std::vector<Action> Repertoire(const Puppet& puppet, const BodyPlan& plan) {
  std::vector<Action> known{actions::Jump(), Attack(puppet, plan), Death(plan)};
  for (const Action& own : puppet.motion.actions) {
    const auto same = std::ranges::find(known, own.name, &Action::name);
    if (same == known.end()) {
      known.push_back(own);
    } else {
      *same = own;
    }
  }
  return known;
}

}  // namespace gambol
