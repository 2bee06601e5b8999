#pragma once

#include <string>
#include <vector>

#include "puppet/body_plan.h"

namespace gambol {

// A place on a puppet where a game can attach something. It rides a bone.
struct Socket {
  std::string name;
  int bone = 0;
  Vec2 point;      // In the rest pose.
  Vec2 direction;  // Likewise; a unit vector.
};

// The top of each head, each hand and each prop's tip.
[[nodiscard]] std::vector<Socket> SocketsOf(const Puppet& puppet);

// The bones that deal a blow struck with this gesture: a forearm and what it
// holds, else the feet that step, else the head or the front of the body.
[[nodiscard]] std::vector<int> StrikingBones(const Puppet& puppet,
                                             const BodyPlan& plan,
                                             const Gesture& gesture);

// Every point within `radius` of a segment.
struct Collider {
  Vec2 from;
  Vec2 to;
  float radius = 0;
};

// Round the standing body, from its crown to the ground. It leaves out arms,
// tails and props, which should not stop a figure at a wall.
[[nodiscard]] Collider ColliderOf(const Puppet& puppet, const BodyPlan& plan);

}  // namespace gambol
