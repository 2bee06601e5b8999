#include "world/locate.h"

namespace gambol {
namespace {

constexpr float kSnugness = 0.9F;  // The share of a window that a rider fills.

// Where a point of a passenger's picture is, with its seat on the sill.
Vec2 Seated(const Creature& child, const Creature& carrier, Vec2 point) {
  const BodyPlan& plan = child.actor.plan();
  const Figurine& vehicle = *carrier.figurine;
  const float above_seat = plan.height - (plan.floor - plan.centre.y);
  const float size = std::min(kSnugness * vehicle.headroom / above_seat,
                              child.actor.scale() / carrier.actor.scale());
  const Vec2 offset = (point - plan.centre) * size;
  const float mirror = plan.facing * carrier.actor.plan().facing;
  return carrier.actor.ToWorld(
      Carry(vehicle.puppet.bones[0], carrier.actor.animator().pose()[0],
            vehicle.sill + Vec2{offset.x * mirror, offset.y}));
}

}  // namespace

Vec2 Locate(const Society& society, const Creature& creature,
            Vec2 point) noexcept {
  Vec2 at = creature.actor.ToWorld(point);
  if (!creature.OnItsFeet()) {
    const float t = SmoothStep(0, 1, creature.aboard);
    const Creature& carrier = society.creatures()[creature.carrier];
    return Lerp(at, Seated(creature, carrier, point), t) -
           Vec2{0, 500 * t * (1 - t)};
  }
  if (creature.tucked == 0 || !creature.goal.claims) return at;
  const Landmark& landmark = society.plan().landmarks[creature.goal.landmark];
  const float width = creature.actor.plan().width * creature.actor.scale();
  // It folds to the width of a recess, and passes a doorway edge on.
  const float fit = landmark.kind == LandmarkKind::kRecess
                        ? std::min(landmark.width / width, 1.0F)
                        : 0;
  at.x = std::lerp(at.x, landmark.x + (at.x - creature.x) * fit,
                   SmoothStep(0, 1, creature.tucked));
  return at;
}

void AddMesh(const Society& society, const Creature& creature,
             std::span<const Vec2> mesh, const Viewpoint& view,
             DrawList& list) {
  const Puppet& puppet = creature.actor.puppet();
  Corner* corner = list.Add(mesh.size(), puppet.indices);
  for (std::size_t i = 0; i < mesh.size(); ++i) {
    corner[i] = {view.ToScreen(Locate(society, creature, mesh[i])),
                 puppet.vertices[i].texel};
  }
}

}  // namespace gambol
