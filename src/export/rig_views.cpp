#include "export/rig_views.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "export/names.h"

namespace gambol {
namespace {

// Of the directions that show a puppet unmirrored, its own if that is there.
std::string DirectionThatShows(const SpriteSet& set, const SpriteMove& move) {
  for (const bool borrowed : {false, true}) {
    for (const SpriteMove& other : set.moves) {
      if (other.puppet == move.puppet && !other.take.mirrored &&
          other.take.borrowed == borrowed && !other.direction.empty()) {
        return other.direction;
      }
    }
  }
  throw Error(fmt::format(
      "{} is a mirror image, and the direction that it mirrors is missing; run "
      "animate again",
      move.name));
}

}  // namespace

std::vector<RigView> ViewsToRig(const SpriteSet& set) {
  // With any move of no direction or no puppet, BuildArmature has the last
  // word.
  if (std::ranges::any_of(set.moves, [](const SpriteMove& move) {
        return move.direction.empty() || move.puppet.empty();
      })) {
    return {{.set = set}};
  }
  std::vector<RigView> rigs;
  for (const SpriteMove& move : set.moves) {
    if (move.direction != DirectionThatShows(set, move)) continue;
    const std::string view = EngineName(move.direction);
    auto rig = std::ranges::find(rigs, view, &RigView::view);
    if (rig == rigs.end()) {
      rig = rigs.insert(rig, {view, set});
      rig->set.moves.clear();
      rig->set.body_height = move.animation.body_height;
    }
    rig->set.moves.emplace_back(move).name = EngineName(move.animation.state);
  }
  return rigs;
}

void NameRigsIn(Json& move_data, const SpriteSet& set,
                std::span<const RigView> rigs) {
  if (rigs.front().view.empty()) return;
  for (const SpriteMove& move : set.moves) {
    move_data["moves"][move.name]["rig"] = {
        {"view", EngineName(DirectionThatShows(set, move))},
        {"animation", EngineName(move.animation.state)},
        {"flip", move.take.mirrored}};
  }
}

}  // namespace gambol
