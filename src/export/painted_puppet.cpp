#include "export/painted_puppet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/error.h"

namespace gambol {
namespace {

// A start or stop that was given no rate joins its gait at the gait's own.
Take RecordTransitionAgain(const Puppet& puppet, const Animation& move,
                           double gait_speed) {
  constexpr double kSameRate = 0.01;  // Frames a second.
  TakeOptions options{.frames = move.frame_count, .ground_speed = gait_speed};
  Take take = Record(puppet, move.state, options);
  if (std::abs(take.fps - move.fps) < kSameRate) return take;
  options.fps = move.fps;
  return Record(puppet, move.state, options);
}

Take RecordAtItsSpeed(const Puppet& puppet, const SpriteMove& painted,
                      float zoom) {
  constexpr double kSameSpeed = 0.01;  // Pixels a second.
  const Animation& move = painted.animation;
  const double speed = move.ground_speed.value_or(0) / zoom;
  Take usual = Record(puppet, move.state);
  if (std::ssize(usual.poses) == move.frame_count &&
      std::abs(usual.ground_speed.value_or(0) - speed) < kSameSpeed) {
    return usual;
  }
  if (painted.take.gait_speed > 0) {
    return RecordTransitionAgain(puppet, move, painted.take.gait_speed);
  }
  TakeOptions options{.frames = move.frame_count, .fps = move.fps};
  if (speed > 0) options.ground_speed = speed;
  return Record(puppet, move.state, options);
}

Pose PoseAt(const Take& take, double time) {
  const auto before = static_cast<std::size_t>(time);
  const auto share = static_cast<float>(time - std::floor(time));
  Pose pose = take.poses[before];
  for (std::size_t bone = 0; share > 0 && bone < pose.size(); ++bone) {
    pose[bone] = Blend(pose[bone], take.poses[before + 1][bone], share);
  }
  return pose;
}

}  // namespace

PuppetFile ReadPuppetOf(const SpriteSet& set) {
  const Path& path = set.moves.front().puppet;
  for (const SpriteMove& move : set.moves) {
    if (move.puppet.empty() || move.puppet != path) {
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

Take RecordAgain(const Puppet& puppet, const SpriteMove& move, float zoom) {
  const Animation& animation = move.animation;
  Take take =
      move.take.own_pace
          ? Record(puppet, animation.state,
                   {.frames = animation.frame_count, .fps = animation.fps})
          : RecordAtItsSpeed(puppet, move, zoom);
  const int count = static_cast<int>(take.poses.size());
  std::vector<Pose> poses;
  std::vector<float> widths;
  for (int frame = 0; frame < count; ++frame) {
    const int shown = (frame + std::clamp(move.take.first, 0, count)) % count;
    const double time =
        shown < std::ssize(move.take.times)
            ? std::clamp(move.take.times[shown], 0.0, count - 1.0)
            : shown;
    poses.push_back(PoseAt(take, time));
    widths.push_back(take.width(std::lround(time)));
  }
  take.poses = std::move(poses);
  take.widths = std::move(widths);
  return take;
}

}  // namespace gambol
