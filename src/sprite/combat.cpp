#include "sprite/combat.h"

namespace gambol {
namespace {

double Pixels(double length) { return Rounded(length, 2); }

Json DescribePoint(cv::Point2d point) {
  return {Pixels(point.x), Pixels(point.y)};
}

cv::Point2d ReadPoint(const Json& point) { return {point.at(0), point.at(1)}; }

}  // namespace

Combat Reframed(Combat combat, cv::Point2d origin, double scale) {
  const auto move = [&](cv::Point2d point) { return (point - origin) * scale; };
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

Combat ReadCombat(const Json& sidecar) {
  Combat combat;
  if (const auto capsule = sidecar.find("collider"); capsule != sidecar.end()) {
    combat.collider = {ReadPoint(capsule->at("from")),
                       ReadPoint(capsule->at("to")), capsule->at("radius")};
  }
  for (const Json& box : sidecar.value("hitboxes", Json::array())) {
    combat.hitboxes.push_back(
        {box.at("frame"), {box.at("x"), box.at("y"), box.at("w"), box.at("h")}});
  }
  const Json sockets = sidecar.value("sockets", Json::object());
  for (const auto& [name, frames] : sockets.items()) {
    Combat::Track& socket = combat.sockets.emplace_back(Combat::Track{name});
    for (const Json& place : frames) {
      socket.frames.push_back({ReadPoint(place), place.at(2)});
    }
  }
  return combat;
}

}  // namespace gambol
