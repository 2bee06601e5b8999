#pragma once

#include <vector>

#include "puppet/knee.h"
#include "puppet/puppet.h"
#include "puppet/sole.h"

namespace gambol {

// What moving a puppet needs to know of it, all read off its rest pose.

enum class Build : std::uint8_t {
  kLegless,
  kBiped,
  kQuadruped,  // Three or four legs under the body.
  kSprawling,  // Legs out to the sides, or more than four.
};

// How a figure comes to lie on the ground.
enum class Downfall : std::uint8_t {
  kSinks,
  kPitches,  // Onto its face, as a bird or a dinosaur does.
  kTopples,
  kTurnsOver
};

struct Leg {
  int limb = 0;
  int thigh_bone = 0;
  bool has_foot = false;  // If not, its "ankle" is its tip.
  Side side = Side::kNear;
  int rank = 0;  // Counted from the rear of its own side.
  bool fore = false;
  bool leads = false;           // Its foot stands furthest forward.
  std::vector<int> neighbours;  // The legs it will not be in the air with.

  // As drawn:
  Vec2 hip;
  Vec2 knee;
  Vec2 ankle;
  float sole_y = 0;  // Of its lowest paint.

  Hinge hinge;
  float walking_bend = 1;  // Differs from the hinge's only in a front view.
  float extension = 0;     // From hip to ankle while it bears weight.
  float flattening = 0;    // The turn that lays its foot flat.
  // At 1 it is a stump, too thick to bend: it swings whole, and sinks into the
  // body where another leg would fold.
  float stiffness = 0;
  // A stump in pixel art would be shredded by turning, so its rows slide.
  bool slides = false;
  // Its foot is drawn pointing backwards, so it is turned over to walk.
  bool turns_over = false;
  // A raised leg drawn too short to land is enlarged, and one drawn shorter
  // than its fellow is let down by this many pixels from under the body.
  float growth = 1;
  float drop = 0;
  // Pixels at its top that the body hides and that nothing joins to the body.
  float spare = 0;

  Sole sole;
  Vec2 stand;  // The ankle of the flat foot, when standing.
  Vec2 home;   // The same when walking: the middle of its stroke.
  Vec2 raise;  // The direction in which the foot lifts.
  // Pixels along the heading by which the hip moves as the pelvis turns side on
  // to walk. Hips drawn far apart would take one long step and one short.
  float turn_in = 0;
};

struct Arm {
  int limb = 0;
  int upper_bone = 0;
  Side side = Side::kNear;
  Hinge hinge;
  float raising = 1;   // The sign of a turn that raises it.
  float range = kPi;   // How far its shoulder can turn and stay whole.
  float settling = 0;  // The turn that lowers an arm drawn held out.
  // At 1 it hangs empty and can swing as a walker's does; at 0 it is busy, and
  // stays near its drawn pose.
  float freedom = 0;
  bool overhung = false;  // Raised, it would be lost in a big head.
  bool rigid = false;     // Its elbow does not bend.
  bool behind = false;    // It is painted behind the body.
  // It hangs at the body's edge, so that to swing in is to cross or be hidden.
  bool flanks = false;
  bool wields = false;  // What it holds is slender, and is swung, not shoved.
  // It holds a weapon on the far side of the body from the blow, and brings it
  // over the head.
  bool overhead = false;
  int prop_bone = kNoBone;  // What it holds.
  int grip_bone = kNoBone;  // Another arm's prop that it holds too.

  // Whether it can bring such a weapon down across its chest.
  [[nodiscard]] bool SwingsThrough() const { return !behind && range > kPi; }
};

struct BodyPlan {
  Build build = Build::kLegless;
  Locomotion locomotion = Locomotion::kHop;
  bool from_above = false;
  bool square_on = false;  // It is drawn from the front or back.
  bool end_on = false;     // It walks towards or away from the viewer.
  float facing = 1;        // 1 to the right, -1 to the left.
  Vec2 heading{1, 0};      // On screen; shorter than 1 if foreshortened.
  Vec2 ahead{1, 0};  // The way that it steps and lunges within its own frame.

  float height = 0;
  float width = 0;
  float floor = 0;  // The y of its lowest paint.
  Vec2 anchor;      // On the ground between its feet.
  Vec2 centre;      // What the body leans about.
  Downfall downfall = Downfall::kSinks;
  float lying_angle = 0;  // The turn that takes it to where it would lie.
  // At 1 it is tall and leans freely; towards 0 it is long, and only tilts.
  float uprightness = 1;
  bool has_waist = false;  // It stands on its lower half, and bows the upper.

  std::vector<Leg> legs;  // The near side first, each side rear to front.
  float leg_length = 0;   // Hip to sole; a share of the height if legless.
  float stride_room = 1;  // Below 1 where a hem or belly hampers the legs.
  float suppleness = 1;   // Below 1 where moving them in full would warp paint.
  float stubbiness = 0;   // From 0 for long legs to 1 for mere feet.
  // As much, if nothing joins those feet to the body that hides their tops.
  // They then slide along under it, and it rides this many pixels higher on
  // them.
  float scamper = 0;
  float reveal = 0;
  // At 1 its legs are seen from the front and too thick or far apart to pass
  // each other, so they step high and short, each in its own place.
  float marching = 0;
  float stand_rise = 0;  // How far above its drawn height the body stands,
  float walk_rise = 0;   // and passes over a planted foot.

  std::vector<Arm> arms;
  int striking_arm = -1;  // An index into `arms`, if it has any.
};

template <class Function>
[[nodiscard]] float MeanOver(const std::vector<Leg>& legs, Function of) {
  float sum = 0;
  for (const Leg& leg : legs) sum += of(leg);
  return sum / static_cast<float>(legs.size());
}

[[nodiscard]] BodyPlan ReadBodyPlan(const Puppet& puppet);

}  // namespace gambol
