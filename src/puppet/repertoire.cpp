#include "puppet/repertoire.h"

#include "puppet/actions.h"

namespace gambol {
namespace {

Action Attack(const Puppet& puppet, const BodyPlan& plan) {
  if (plan.striking_arm < 0) return actions::Lunge();
  const Arm& arm = plan.arms[plan.striking_arm];
  if (arm.prop_bone != kNoBone) return actions::Chop();
  // An arm shorter than this share of the height would hit nothing.
  constexpr float kUsefulArm = 0.22F;
  if (arm.hinge.reach() < kUsefulArm * plan.height) return actions::Lunge();
  // One that is drawn raised or held out comes down from there.
  const Bone& upper = puppet.bones[arm.upper_bone];
  return Normalized(upper.tip - upper.pivot).y < 0.7F ? actions::Chop()
                                                      : actions::Punch();
}

Action Death(const BodyPlan& plan) {
  if (plan.from_above) return actions::Curl();
  if (plan.lying_angle == 0)
    return actions::Collapse(plan.legs.empty() ? 0.4F : 0.03F);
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
