#pragma once

#include "puppet/body_plan.h"
#include "puppet/pose.h"
#include "puppet/posture.h"

namespace gambol {

// Each of these poses some bones, given the poses of their parents.

// Hangs a bone from its parent, turned by `turn` from its drawn angle.
void Hang(const Puppet& puppet, int bone, float turn, Pose& pose) noexcept;

// Bends the two bones from `upper_bone` so that they end at `end`. If they
// cannot reach it, their root leaves its place: the end is always kept.
void Reach(const Puppet& puppet, int upper_bone, const Hinge& hinge, Vec2 root,
           Vec2 end, Pose& pose) noexcept;

// Turns a limb about its root until none of it is below `floor`, or its play is
// used up.
void LiftOutOfGround(const Puppet& puppet, const Limb& limb, float floor,
                     Pose& pose) noexcept;

// Lets a limp limb fall about its root by up to `most` radians, onto `floor`.
void SagToGround(const Puppet& puppet, const Limb& limb, float floor,
                 float most, Pose& pose) noexcept;

void PoseLeg(const Puppet& puppet, const BodyPlan& plan, int index,
             const Posture& posture, Pose& pose) noexcept;

void PoseArm(const Puppet& puppet, const BodyPlan& plan, int index,
             const Posture& posture, Pose& pose) noexcept;

// After the arms: aims what they hold, keeps it out of the ground, and brings
// any second hand to it.
void PoseProps(const Puppet& puppet, const BodyPlan& plan,
               const Posture& posture, Pose& pose) noexcept;

}  // namespace gambol
