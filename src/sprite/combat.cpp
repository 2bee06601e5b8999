#include "sprite/combat.h"

namespace gambol {
namespace {

double Pixels(double length) { return Rounded(length, 2); }

Json DescribePoint(cv::Point2d point) {
  return {Pixels(point.x), Pixels(point.y)};
}

}  // namespace

Combat Rescaled(Combat combat, double scale, cv::Point2d shift) {
  const auto move = [&](cv::Point2d point) { return point * scale + shift; };
  if (auto& capsule = combat.collider) {
    capsule = {move(capsule->from), move(capsule->to), capsule->radius * scale};
  }
  for (Combat::Hitbox& hitbox : combat.hitboxes) {
    hitbox.box = {move(hitbox.box.tl()), move(hitbox.box.br())};
  }
  for (Combat::Track& socket : combat.sockets) {
    for (Combat::Place& place : socket.frames) place.at = move(place.at);
  }
  return combat;
}

Json DescribeCombat(const Combat& combat) {
  Json keys = Json::object();
  if (const auto& capsule = combat.collider) {
    keys["collider"] = {{"from", DescribePoint(capsule->from)},
                        {"to", DescribePoint(capsule->to)},
                        {"radius", Pixels(capsule->radius)}};
  }
  for (const auto& [frame, box] : combat.hitboxes) {
    keys["hitboxes"].push_back({{"frame", frame},
                                {"x", Pixels(box.x)},
                                {"y", Pixels(box.y)},
                                {"w", Pixels(box.width)},
                                {"h", Pixels(box.height)}});
  }
  for (const Combat::Track& socket : combat.sockets) {
    for (const auto& [at, degrees] : socket.frames) {
      keys["sockets"][socket.name].push_back(
          {Pixels(at.x), Pixels(at.y), Rounded(degrees, 1)});
    }
  }
  return keys;
}

}  // namespace gambol
