#include "sprite/mirror.h"

#include <cmath>

#include "image/orientation.h"

namespace gambol {

Animation Mirrored(Animation animation) {
  const auto mirror = [width = animation.size.width](double& x) {
    x = width - x;
  };
  animation.frame = [frame = animation.frame](int index) {
    return Flipped(frame(index));
  };
  const auto swap_sides = [](std::string& side) {
    if (side == "left" || side == "right") {
      side = side == "left" ? "right" : "left";
    }
  };
  swap_sides(animation.facing);
  for (Event& event : animation.events) swap_sides(event.limb);
  mirror(animation.anchor.x);
  animation.heading.x = -animation.heading.x;
  Combat& combat = animation.combat;
  if (combat.collider) {
    mirror(combat.collider->from.x);
    mirror(combat.collider->to.x);
  }
  for (Combat::Hitbox& hitbox : combat.hitboxes) {
    mirror(hitbox.box.x += hitbox.box.width);
  }
  for (Combat::Track& socket : combat.sockets) {
    for (Combat::Place& place : socket.frames) {
      mirror(place.at.x);
      place.degrees = std::remainder(180 - place.degrees, 360);
    }
  }
  return animation;
}

}  // namespace gambol
