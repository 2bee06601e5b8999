#include "export/move_data.h"

#include <utility>

#include "export/names.h"
#include "sprite/sidecar.h"
#include "sprite/timing.h"

namespace gambol {
namespace {

constexpr int kMoveDataVersion = 1;

Json DescribeMove(const SpriteSet& set, const SpriteMove& move) {
  const Animation& animation = move.animation;
  Json data = {{"key", set.Key(move)},
               {"frames", animation.frame_count},
               {"loop", animation.loop},
               {"durations_ms", Milliseconds(animation)},
               {"facing", animation.facing},
               {"events", DescribeEvents(animation.events)}};
  if (!move.direction.empty()) data["direction"] = move.direction;
  if (animation.additive) data["blend"] = "add";
  if (animation.ground_speed) {
    const cv::Point2d velocity = animation.heading * *animation.ground_speed;
    data["ground_speed"] = Rounded(*animation.ground_speed, 3);
    data["velocity"] = {Rounded(velocity.x, 3), Rounded(velocity.y, 3)};
  }
  data.update(DescribeCombat(CombatOf(move)));
  if (!move.root_motion.is_null()) data["root_motion"] = move.root_motion;
  return data;
}

}  // namespace

std::vector<int> Milliseconds(const Animation& animation) {
  const std::vector<double> times = FrameTimes(animation);
  std::vector<int> lengths(animation.frame_count);
  for (int i = 0; i < animation.frame_count; ++i) {
    lengths[i] = cvRound(1000 * times[i + 1]) - cvRound(1000 * times[i]);
  }
  return lengths;
}

Combat CombatOf(const SpriteMove& move) {
  Combat combat = Rescaled(move.animation.combat, 1, -move.animation.anchor);
  for (Combat::Track& socket : combat.sockets) {
    socket.name = EngineName(socket.name);
  }
  return combat;
}

std::vector<double> CornersOf(cv::Rect2d box) {
  const auto [right, bottom] = box.br();
  return {box.x, box.y, right, box.y, right, bottom, box.x, bottom};
}

Json DescribeMoves(const SpriteSet& set) {
  Json data = {{"version", kMoveDataVersion},
               {"name", set.name},
               {"cell", {set.cell.width, set.cell.height}},
               {"pivot", {set.pivot.x, set.pivot.y}},
               {"body_h", set.body_height},
               {"filter", set.crisp ? "nearest" : "linear"}};
  // An ordered object copies all that it holds whenever it outgrows its room.
  Json::object_t moves;
  moves.reserve(set.moves.size());
  for (const SpriteMove& move : set.moves) {
    moves[move.name] = DescribeMove(set, move);
  }
  data["moves"] = std::move(moves);
  return data;
}

}  // namespace gambol
