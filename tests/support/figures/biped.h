#pragma once

#include "support/figures/sketch.h"

namespace gambol::figures {

// The pelvis is at the origin and the shoulders are one unit above it.
struct Physique {
  float turn = 0;
  float chibi = 0;  // 0 is lifelike; 1 is all head.
  float hips = 0;   // Half widths, as seen.
  float shoulders = 0;
  float bulk = 1;  // Of the limbs.
  float ground = 0;
  float lean = 0;         // How far the shoulders are ahead of the pelvis.
  bool headless = false;  // The face is on the body.
  bool sticks = false;    // The limbs are single strokes.
  bool bare = false;
  bool hero = false;  // Armed and armoured, with its feet planted wide.
  bool robot = false;
  bool running = false;
  bool crouching = false;
  Colour skin;
  Colour shirt;
  Colour trousers;

  [[nodiscard]] Side SideOf(float side) const {
    return side > 0 && turn > 0 ? Side::kFar : Side::kNear;
  }
};

// What is worn over the torso: belts, straps, aprons, scarves and armour.
void AddTrimmings(Sketch& sketch, const Physique& build, float waist);

// A skirt, coat or gown down to `hem`.
void AddSkirt(Sketch& sketch, const Physique& build, float hem);

// A tail, wings, a cape or a pack.
void AddThingsBehind(Sketch& sketch, const Physique& build);

void AddLegs(Sketch& sketch, const Physique& build);

// A pair whose shoulders are at that level, and what they hold.
void AddArms(Sketch& sketch, const Physique& build, float level);

}  // namespace gambol::figures
