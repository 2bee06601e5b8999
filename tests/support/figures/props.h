#pragma once

#include "support/figures/sketch.h"

namespace gambol::figures {

// Where and how something is held.
struct Grip {
  Vec2 at;
  float outward = 1;  // Away from the body: -1 or 1.
  float size = 1;     // About a torso's length.
  float height = 0;
};

// A weapon, tool, shield or lantern. Returns its joints.
FourJoints AddProp(Sketch& sketch, const Grip& grip);

}  // namespace gambol::figures
