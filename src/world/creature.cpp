#include "world/creature.h"

#include "world/land.h"

namespace gambol {
namespace {

constexpr float kRoomShare = 0.36F;  // Of its width: tails and props may cross.
constexpr float kLeastRoom = 80;
// Leg lengths a stride. Any faster across the lanes, and legs would stretch.
constexpr float kSidestep = 0.4F;
// Of a walk. Nobody on the plain is in a hurry.
constexpr float kStroll = 0.8F;
// Units a second. Very short legs trot to keep up with the rest.
constexpr float kLeastStroll = 90;

}  // namespace

Creature::Creature(const Role& its_role, const Figurine& its_figurine)
    : role(&its_role),
      figurine(&its_figurine),
      actor(its_figurine.puppet,
            its_role.height / ReadBodyPlan(its_figurine.puppet).height),
      room(std::max(kRoomShare * actor.plan().width * actor.scale(),
                    kLeastRoom)),
      stroll(its_role.pace *
             std::max(
                 kStroll * actor.animator().paces().walk.speed * actor.scale(),
                 kLeastStroll)),
      sidestep(std::clamp(kSidestep * actor.plan().leg_length * actor.scale() *
                              actor.animator().paces().walk.cadence,
                          40.0F, 75.0F)),
      x(its_role.x) {}

bool Overlap(const Creature& a, const Creature& b) noexcept {
  return a.OnItsFeet() && b.OnItsFeet() &&
         std::abs(a.x - b.x) < a.room + b.room &&
         std::abs(a.depth - b.depth) < kLaneWidth / 2;
}

}  // namespace gambol
