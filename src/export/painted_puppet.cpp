#include "export/painted_puppet.h"

#include <fmt/format.h>

#include <cmath>
#include <optional>

#include "core/error.h"

namespace gambol {

PuppetFile ReadPuppetOf(const SpriteSet& set) {
  const Path& path = set.moves.front().puppet;
  for (const SpriteMove& move : set.moves) {
    if (move.puppet.empty() || move.puppet != path || !move.direction.empty()) {
      throw Error(fmt::format(
          "a rig needs moves that were all made from one picture, with its "
          ".puppet beside them, and {} is not; export sprites instead",
          move.name));
    }
  }
  std::optional<PuppetFile> file =
      DecodePuppetFile(ReadFile(path, kMaxPuppetBytes));
  if (!file || !IsPlainName(file->texture)) {
    throw Error(
        fmt::format("{} is damaged or of another version; run animate again",
                    path.string()));
  }
  return std::move(*file);
}

Take RecordAgain(const Puppet& puppet, const Animation& move, float zoom) {
  constexpr double kSameSpeed = 0.01;  // Pixels a second.
  const double speed = move.ground_speed.value_or(0) / zoom;
  Take usual = Record(puppet, move.state);
  if (std::ssize(usual.poses) == move.frame_count &&
      std::abs(usual.ground_speed.value_or(0) - speed) < kSameSpeed) {
    return usual;
  }
  TakeOptions options{.frames = move.frame_count, .fps = move.fps};
  if (speed > 0) options.ground_speed = speed;
  return Record(puppet, move.state, options);
}

}  // namespace gambol
