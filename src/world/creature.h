#pragma once

#include <optional>

#include "puppet/actor.h"
#include "world/attitudes.h"
#include "world/world_plan.h"

namespace gambol {

constexpr int kNobody = -1;

// Where a `go` is bound. It is kept afterwards, as the subject of what follows.
struct Goal {
  bool chosen = false;
  Vec2 at;  // What to face and look at.
  int creature = kNobody;
  int landmark = kNobody;
  bool claims = false;  // It means to use the landmark, so others keep off.
  float spot = 0;       // The x to stand at, unless it is following a creature.
  int shuffles = 0;     // How often it has found its spot taken.
};

// Something to be said a beat from now.
struct Reply {
  float seconds = 0;
  Speech speech = Speech::kAgreement;
  int voice = kNobody;
};

struct Creature {
  Creature(const Role& its_role, const Figurine& its_figurine);

  const Role* role;
  const Figurine* figurine;
  Actor actor;
  float room;      // Its personal space, to either side.
  float stroll;    // Units a second along the plain,
  float sidestep;  // and from lane to lane.

  float x = 0;  // Its actor's, or its carrier's.
  float depth = 0;
  int lane = 0;               // The one that it is in or making for.
  float wanted_velocity = 0;  // By its errand or the visitor.
  float headway = 1;          // The share of that which others leave room for.
  bool driven = false;

  int chore = 0;
  float elapsed = 0;  // Seconds in this chore.
  bool used = false;  // In a `use`: the deed is done.
  Goal goal;
  float greeting = 0;        // Seconds left of one.
  float until_greeting = 0;  // Seconds before it will give another.
  std::optional<Reply> reply;

  Vec2 noticed;          // The last focus that was near enough,
  float attention = 0;   // and the seconds for which it will still look there.
  bool curious = false;  // It has not yet gone to see.

  Attitude attitude = Attitude::kNone;  // The one asked for,
  Attitude shown = Attitude::kNone;     // the one on show,
  float showing = 0;                    // and how fully, from 0 to 1.
  float talking = 0;                    // Seconds left.
  int things_said = 0;

  bool hiding = false;  // In the landmark of its goal,
  float tucked = 0;     // and how far in, from 0 to 1.
  int carrier = kNobody;
  int passenger = kNobody;
  float aboard = 0;  // From 0 on the ground to 1 in its carrier.

  [[nodiscard]] bool OnItsFeet() const { return carrier == kNobody; }
  [[nodiscard]] float velocity() const {
    return actor.speed() * actor.direction();
  }
  [[nodiscard]] Vec2 middle() const { return {x, depth - 0.6F * role->height}; }
};

// Whether the two are in one another's personal space.
[[nodiscard]] bool Overlap(const Creature& a, const Creature& b) noexcept;

}  // namespace gambol
