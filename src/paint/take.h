#pragma once

#include <optional>
#include <string>
#include <vector>

#include "puppet/animator.h"
#include "puppet/repertoire.h"
#include "puppet/sockets.h"
#include "sprite/animation.h"

namespace gambol {

struct TakeOptions {
  std::optional<int> frames;
  std::optional<double> fps;
  // Pixels a second. Stride and cadence are shared out to make it.
  std::optional<double> ground_speed;
};

// A move, recorded as one pose for each frame.
struct Take {
  struct Blow {
    int frame = 0;
    std::vector<int> bones;  // That deal it.
  };

  std::string state;
  std::vector<Pose> poses;
  std::vector<float> widths;  // For each frame of an action, as in Animator.
  std::vector<std::vector<Foot>> feet;  // For each frame of a walk or run.
  double fps = 24;
  bool loop = true;
  std::vector<Event> events;
  std::vector<Blow> blows;
  std::optional<double> ground_speed;
  // Of a start or stop, whose ground speed is a mean: the walk's or run's own.
  std::optional<double> gait_speed;
  bool climbs = false;  // If so, the ground is a wall.
  Vec2 heading;         // A unit vector.
  Vec2 anchor;          // As in BodyPlan.
  Collider collider;

  [[nodiscard]] float width(std::size_t frame) const {
    return widths.empty() ? 1 : widths[frame];
  }
};

// A loop is run until it repeats and then cut at exactly one period, so it
// closes with no blend; a walk or run begins as its first foot lands. Throws
// Error for a state that the puppet does not have.
[[nodiscard]] Take Record(const Puppet& puppet, const std::string& state,
                          const TakeOptions& options = {});

}  // namespace gambol
