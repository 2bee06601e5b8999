#pragma once

#include "support/figures/sketch.h"

namespace gambol::figures {

enum class FootShape : std::uint8_t { kShoe, kStub, kToes, kPoint };

// What the limbs of one figure have in common.
struct LimbStyle {
  std::array<float, 3> radii{};  // At the root, the middle joint and the next.
  float upper_share = 0.5F;      // Of the length.
  FootShape foot = FootShape::kShoe;
  float end_length = 0;  // Of a foot or hand.
  float end_radius = 0;
  Colour upper;
  Colour lower;
  Colour end;
  float sleeve = 1;   // The share that is in the upper colour.
  float cuff = 0;     // The share of the lower bone in the end's colour.
  float flare = 1;    // How much wider than the limb its sleeve ends.
  float muscle = 0;   // How much each bone swells in its middle, as a share.
  float haunch = 0;   // How far the upper bone bows forward, in its lengths.
  bool boxy = false;  // Its segments have square ends.
  int bands = 0;      // Stripes across each bone, in the end's colour.
  bool segments = false;  // Each bone is outlined, as on a robot or a beetle.
  bool curved = false;
  bool seamless = true;  // No outline parts it from the body.
};

// A style of that thickness, all in one colour.
[[nodiscard]] LimbStyle PlainLimbs(Dice& dice, float radius,
                                   const Colour& colour);

struct LimbPose {
  Vec2 root;
  float length = 0;  // To the ankle or wrist.
  float upper = 0;   // The two bones' angles, as for Heading().
  float lower = 0;
  float toward = 1;  // Where a foot points: -1 left, 0 at the viewer, 1 right.
  float tilt = 0;    // Of a foot; positive dips the toe.
  float height = 0;
  Side side = Side::kNear;

  // Sets the length so that the sole comes to rest at that level.
  void StandOn(float ground, const LimbStyle& style);
  // Sets the angles so that it ends at `target`, bending to the side of `bend`.
  void Reach(Vec2 target, float bend);
};

// Each returns the joints that it has drawn.
FourJoints AddLeg(Sketch& sketch, const LimbStyle& style, const LimbPose& pose);
FourJoints AddArm(Sketch& sketch, const LimbStyle& style, const LimbPose& pose);

}  // namespace gambol::figures
