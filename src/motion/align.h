#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/json.h"
#include "motion/gait_reading.h"
#include "motion/retime.h"

namespace gambol {

// One direction's loop of a walk or run.
struct SetLoop {
  std::string name;  // As a person would give it to --foot or --cycles.
  Animation cycle;
  GaitHints hints;
  // What a person has said: how many cycles it holds, and which foot lands
  // where it would start without that word.
  std::optional<int> cycles;
  std::string first_foot;
};

struct AlignSettings {
  std::optional<int> length;  // Frames; the median if unset.
  std::optional<double> out_fps;
  std::string start_foot = "right";
  double floor_seconds = 0;  // No cycle is shorter.
  bool refuse_split_count = true;
  bool leave_out_split_count = false;  // So long as another loop is left.
  bool refuse_same_foot = false;
  bool fill_held = true;
  RetimeOptions retime;
};

struct AlignedSet {
  std::vector<int> members;  // The loops that were not left out, by index.
  std::vector<Animation> cycles;
  Json report;  // Its `loops` has a record for each.
};

// Gives the loops one length and rate, each holding one cycle that starts as
// the same foot lands. Throws Error if a loop's count of cycles is in doubt, or
// it steps twice with one foot, and the settings refuse that.
[[nodiscard]] AlignedSet AlignLoops(std::span<const SetLoop> loops,
                                    const AlignSettings& settings);

// A move that is no gait, in `count` frames at `fps`. If it has an event of the
// same name as `event`, that falls on the same frame.
[[nodiscard]] Retimed Fitted(const Animation& move, int count, double fps,
                             const std::optional<Event>& event,
                             const RetimeOptions& options);

}  // namespace gambol
